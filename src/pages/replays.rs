//! `#/replays`: the games that this browser kept, and a way in for others.

use leptos::prelude::*;

use crate::components::replays::{Games, Opener};
use crate::components::round::history::{BEST, RECENT};
use crate::components::ui::document::Document;
use crate::text;

#[component]
pub fn ReplaysPage() -> impl IntoView {
    view! {
        <Document title=text::REPLAYS>
            <Opener />
            <Games title=text::BEST_GAMES shelf=BEST />
            <Games title=text::RECENT_GAMES shelf=RECENT />
        </Document>
    }
}
