//! `#/watch`: the computer plays.

use leptos::prelude::*;

use crate::components::snake_game::autopilot::ChosenPilot;
use crate::components::ui::document::Named;
use crate::text;

#[component]
pub fn WatchPage() -> impl IntoView {
    view! {
        <Named title=text::WATCH_COMPUTER />
        <ChosenPilot />
    }
}
