//! What the end card offers besides another game: a challenge, a next step, and the replay.

use leptos::prelude::*;

use super::challenge::Challenge;
use super::{Playable, Round};
use crate::browser::address::Address;
use crate::components::ui::anew::anew;
use crate::text::{self, Phrase, say};

/// Something else to play: its words, and where it is.
pub type NextStep = (Phrase, Address);

pub fn replay_address(code: &str) -> Address {
    Address::to(&["replay/", code].concat(), "", "")
}

/// Shows nothing until the round has ended.
#[component]
pub fn Share<G: Playable>(
    round: Round<G>,
    #[prop(optional)] next: Option<NextStep>,
) -> impl IntoView {
    anew(round.flow.phase.get_untracked().is_ended().then(|| {
        let (code, feat) = (round.live.replay().to_code(), round.live.peek().feat());
        let (words, address) = next.unwrap_or((text::FREE_PLAY, Address::to(G::ROUTE, "", "")));
        let watch = replay_address(&code).to_string();
        view! {
            <Challenge code feat />
            <a class="button onward" href=address.to_string()>{say(words)}</a>
            <a class="button watch" href=watch>{say(text::WATCH)}</a>
        }
    }))
}
