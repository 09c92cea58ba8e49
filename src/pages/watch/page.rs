//! `#/watch`: the computer plays.

use leptos::prelude::*;

use super::show::ChosenPilot;
use crate::components::ui::document::PageTitle;
use crate::text;

#[component]
pub fn WatchPage() -> impl IntoView {
    view! {
        <PageTitle title=text::WATCH_COMPUTER />
        <ChosenPilot />
    }
}
