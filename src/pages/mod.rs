//! A file for each route. Pages only arrange components.

mod app;
mod snake;

use leptos::prelude::*;

pub use app::{App, mount};

/// The page at a path, if there is one.
pub fn route(path: &str) -> Option<AnyView> {
    path.is_empty().then(|| view! { <snake::SnakePage /> }.into_any())
}
