//! `#/replays`: the games that this browser kept, and a way in for others.

use leptos::prelude::*;

use super::game_list::Games;
use super::opener::Opener;
use crate::components::round::history::{BEST, RECENT};
use crate::components::ui::document::Document;
use crate::pages::daily::release_replays;
use crate::text::{self, say};

#[component]
pub fn ReplaysPage() -> impl IntoView {
    let any_waits = LocalResource::new(release_replays);
    // Listed again when the server has answered, since a ranked game may have joined them.
    let recent = move || {
        let note = (any_waits.get() == Some(true))
            .then(|| view! { <p class="help">{say(text::REPLAY_WAITS)}</p> });
        view! { <Games title=text::RECENT_GAMES list=RECENT /> {note} }
    };
    view! {
        <Document title=text::REPLAYS>
            <Opener />
            <Games title=text::BEST_GAMES list=BEST />
            {recent}
        </Document>
    }
}
