//! The two buttons, and what came of the last file.

use std::cell::Cell;
use std::collections::BTreeSet;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::file::{MAX_BYTES, export, import};
use super::kind::Kind;
use super::offer::OFFERED;
use crate::browser::{files, storage};
use crate::components::settings::Settings;
use crate::components::ui::notice::complaint;
use crate::components::ui::open_file::OpenFile;
use crate::pages::daily::use_outbox;
use crate::text::{self, Phrase, fill, say};

type Outcome = Result<BTreeSet<Kind>, Phrase>;

thread_local! {
    /// A file that brings another language builds the page anew, which must still say what was added.
    static CARRIED_OVER: Cell<Option<Outcome>> = const { Cell::new(None) };
}

#[component]
pub fn Transfer() -> impl IntoView {
    let (settings, outcome) = (Settings::shared(), RwSignal::new(CARRIED_OVER.take()));
    let outbox = use_outbox();
    storage::save(OFFERED, "");
    let open = move |file: File| {
        if file.size() > MAX_BYTES as f64 {
            return outcome.set(Some(Err(text::SAVES_TOO_LARGE)));
        }
        spawn_local(async move {
            let imported = import(&files::read(file).await.unwrap_or_default());
            // The visitor may have gone elsewhere meanwhile.
            let language = settings.language.try_get_untracked();
            settings.reload();
            outbox.follow();
            if settings.language.try_get_untracked() == language {
                outcome.try_set(Some(imported));
            } else {
                CARRIED_OVER.set(Some(imported));
            }
            storage::ask_to_keep();
        });
    };
    let done = move || outcome.get().and_then(Result::ok).map(report).unwrap_or_default();
    view! {
        <p>{say(text::SAVES_INTRO)}</p>
        <div class="row">
            <button class="primary" on:click=|_| drop(files::download("gamebox-saves.json", &export()))>{say(text::DOWNLOAD)}</button>
            <OpenFile on_file=open />
        </div>
        <p role="status" prop:textContent=done></p>
        {move || Some(complaint(say(outcome.get()?.err()?)))}
        <p class="help">{say(text::SAVES_HELP)}</p>
    }
}

fn report(added: BTreeSet<Kind>) -> String {
    let kinds: Vec<_> = added.iter().filter_map(|kind| kind.words()).map(say).collect();
    let what = if kinds.is_empty() {
        say(text::NOTHING_ADDED).to_owned()
    } else {
        fill(text::SAVES_ADDED, &[&kinds.join(say(text::LIST_COMMA))])
    };
    if added.contains(&Kind::Person) {
        format!("{what} {}", say(text::OWNER_PLAYS_NOW))
    } else {
        what
    }
}
