//! `#/replays`: the games that this browser kept, and a way in for others.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, SubmitEvent};

use super::Document;
use crate::browser::files;
use crate::components::history::{BEST, RECENT, Shelf};
use crate::components::notice::complaint;
use crate::components::open_file::OpenFile;
use crate::components::share::replay_address;
use crate::components::text::{self, Phrase, fill, say};
use crate::components::viewer::Watchable;
use crate::engine::{CodeError, MAX_CODE_LENGTH, Replay, by_game, code_in};
use crate::snake::{GameBox, text_of};
use crate::tiles::Tiles;

#[component]
pub fn ReplaysPage() -> impl IntoView {
    let (pasted, trouble) = (RwSignal::new(String::new()), RwSignal::new(None));
    // A bad code gets its message here, beside what was typed, not on another page.
    let watch = move |text: &str| {
        let code = code_in(text);
        match summary(&code) {
            Ok(_) => replay_address(&code).visit(),
            Err(error) => drop(trouble.try_set(Some(error))),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        watch(&pasted.get());
    };
    let open = move |file: File| {
        if file.size() > MAX_CODE_LENGTH as f64 {
            return trouble.set(Some(CodeError::TooLong));
        }
        spawn_local(async move {
            let bytes = files::read(&file, MAX_CODE_LENGTH).await;
            watch(&bytes.and_then(|bytes| text_of(&bytes)).unwrap_or_default());
        });
    };
    view! {
        <Document title=text::REPLAYS>
            <form class="row opener" on:submit=submit>
                <input aria-label=say(text::LINK_OR_CODE) placeholder=say(text::LINK_OR_CODE) required bind:value=pasted />
                <button>{say(text::WATCH)}</button>
                <OpenFile on_file=open />
            </form>
            {move || trouble.get().map(|error| complaint(say(text::code_error(error))))}
            <Games title=text::BEST_GAMES shelf=BEST />
            <Games title=text::RECENT_GAMES shelf=RECENT />
        </Document>
    }
}

#[component]
fn Games(title: Phrase, shelf: Shelf) -> impl IntoView {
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

fn summary(code: &str) -> Result<String, CodeError> {
    fn of<G: Watchable>(code: &str) -> Result<String, CodeError> {
        let played = Replay::<G>::from_code(code)?.play()?;
        let ending = played.game().headline().map_or("", say);
        Ok(format!("{} {ending}", fill(text::SCORE_IS, &[&played.game().score()])))
    }
    by_game(code, of::<GameBox>, of::<Tiles>)
}
