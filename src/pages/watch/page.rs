//! `#/watch`: the computer plays.

use leptos::prelude::*;

use super::show::ChosenPilot;
use crate::components::ui::document::Named;
use crate::text;

#[component]
pub fn WatchPage() -> impl IntoView {
    view! {
        <Named title=text::WATCH_COMPUTER />
        <ChosenPilot />
    }
}
