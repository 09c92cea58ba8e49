//! What the end card offers: watch the game again, or give it to someone.

use leptos::prelude::*;

use super::{Playable, Round};
use crate::browser::address::Address;
use crate::browser::files::download;
use crate::components::ui::copy::CopyButton;
use crate::text::{self, say};

/// Some chat and mail programs cut longer links.
const LONG_CODE: usize = 2000;

pub fn replay_address(code: &str) -> Address {
    Address::to(&["replay/", code].concat(), "", "")
}

#[component]
pub fn Share<G: Playable>(round: Round<G>) -> impl IntoView {
    let ended = round.flow.phase.get_untracked().is_ended();
    ended.then(|| {
        let code = round.live.replay().to_code();
        let address = replay_address(&code);
        view! {
            <a class="button" href=address.to_string()>{say(text::WATCH)}</a>
            <CopyButton label=text::COPY_LINK content=address.link() />
            {(code.len() > LONG_CODE).then(|| view! { <SaveFile code /> })}
        }
    })
}

#[component]
pub fn SaveFile(code: String) -> impl IntoView {
    let save = move |_| drop(download("gamebox-replay.txt", &[&code, "\n"].concat()));
    view! { <button on:click=save>{say(text::SAVE_FILE)}</button> }
}
