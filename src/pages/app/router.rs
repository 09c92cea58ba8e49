//! Shows Snake at once, and any other page when its part has arrived.

use leptos::prelude::*;

use super::lazy::Lazy;
use super::parts;
use crate::browser::address::Address;
use crate::components::round::Playable;
use crate::games::snake::page::SnakePage;
use crate::rules::games::each_game;

#[component]
pub fn Router(address: RwSignal<Address>) -> impl IntoView {
    let path = Memo::new(move |_| address.read().path.clone());
    move || {
        let path = path.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if path.is_empty() {
            return view! { <SnakePage /> }.into_any();
        }
        let is_game = each_game!(G => G::ROUTE).contains(&path.as_str());
        let is_learning =
            matches!(path.split('/').next(), Some("learn" | "build" | "bot" | "xray"));
        let load = move || async move {
            if is_game {
                parts::game_pages().await
            } else if is_learning {
                parts::learning_pages().await
            } else {
                parts::other_pages().await
            }
        };
        view! { <Lazy load path /> }.into_any()
    }
}
