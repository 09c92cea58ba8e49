//! What the end card offers besides another game: a challenge, a next step, and the replay.

use leptos::prelude::*;

use super::challenge::Challenge;
use super::{Playable, Round};
use crate::browser::address::Address;
use crate::components::settings::Settings;
use crate::text::{self, Phrase, say};

/// Something else to play.
pub struct NextStep {
    words: Phrase,
    address: Address,
    /// An option and its value, which stay chosen as if they had been picked in the settings.
    choice: Option<(&'static str, String)>,
}

impl NextStep {
    pub fn to(words: Phrase, address: Address) -> Self {
        Self { words, address, choice: None }
    }

    pub fn choosing(mut self, name: &'static str, value: &str) -> Self {
        self.address.query.set(name, value);
        Self { choice: Some((name, value.to_owned())), ..self }
    }
}

pub fn replay_address(code: &str) -> Address {
    Address::to(&format!("replay/{code}"), "", "")
}

/// Shows nothing until the round has ended.
#[component]
pub fn Share<G: Playable>(
    round: Round<G>,
    #[prop(optional)] next: Option<NextStep>,
) -> impl IntoView {
    round.flow.phase.get_untracked().is_ended().then(|| {
        let (code, feat) = (round.live.replay().to_code(), round.live.peek().feat());
        let NextStep { words, address, choice } =
            next.unwrap_or(NextStep::to(text::FREE_PLAY, Address::to(G::ROUTE, "", "")));
        let settings = Settings::shared();
        let choose = move |_| {
            if let Some((name, value)) = &choice {
                settings.choose(name, value);
            }
        };
        let watch = replay_address(&code).to_string();
        view! {
            {round.is_own.then(|| view! { <Challenge code feat /> })}
            <a class="button onward" href=address.to_string() on:click=choose>{say(words)}</a>
            <a class="button watch" href=watch>{say(text::WATCH)}</a>
        }
    })
}
