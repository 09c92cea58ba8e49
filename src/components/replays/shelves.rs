//! The games that this browser has kept.

use leptos::prelude::*;

use super::summary::summary;
use crate::components::round::history::Shelf;
use crate::components::round::share::replay_address;
use crate::text::{self, Phrase, say};

#[component]
pub fn Games(title: Phrase, shelf: Shelf) -> impl IntoView {
    let games = shelf.games();
    let entry = |(combination, code): &(String, String)| {
        let summary = summary(code).unwrap_or_else(|error| say(text::code_error(error)).into());
        view! {
            <li>
                <a href=replay_address(code).to_string()>
                    <b>{summary}</b>
                    <span class="help">{combination.replace('.', " · ")}</span>
                </a>
            </li>
        }
    };
    view! {
        <h3>{say(title)}</h3>
        {games.is_empty().then(|| view! { <p class="help">{say(text::NO_GAMES)}</p> })}
        <ul class="games">{games.iter().map(entry).collect_view()}</ul>
    }
}
