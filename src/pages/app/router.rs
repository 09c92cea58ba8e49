//! Shows Snake at once, and any other page when its part has arrived.

use leptos::prelude::*;

use super::lazy::Lazy;
use super::parts::Part;
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::games::snake::page::SnakePage;
use crate::rules::games::each_game;

#[component]
pub fn Router(settings: Settings) -> impl IntoView {
    let route = Memo::new(move |_| {
        let address = settings.address.read();
        let awaits_level = address.names_level() && settings.level_reader.get().is_none();
        let part = if awaits_level { Some(Part::Levels) } else { part_with(&address.path) };
        (part, address.path.clone())
    });
    move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        provide_context(settings.for_one_page());
        match route.get() {
            (None, _) => view! { <SnakePage /> }.into_any(),
            (Some(part), path) => view! { <Lazy part path /> }.into_any(),
        }
    }
}

/// The part that holds a page. The first page is in none.
fn part_with(path: &str) -> Option<Part> {
    match path.split('/').next().unwrap_or_default() {
        "" => None,
        "learn" | "build" | "bot" | "xray" => Some(Part::Learning),
        first if each_game!(G => G::ROUTE).contains(&first) => Some(Part::Games),
        _ => Some(Part::OtherPages),
    }
}
