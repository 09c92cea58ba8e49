//! The two buttons, and what came of the last file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::file::{MAX_BYTES, export, import};
use crate::browser::{files, storage};
use crate::components::settings::Settings;
use crate::components::ui::notice::complaint;
use crate::components::ui::open_file::OpenFile;
use crate::text::{self, say};

#[component]
pub fn Transfer() -> impl IntoView {
    let (settings, outcome) = (Settings::shared(), RwSignal::new(None));
    let open = move |file: File| {
        if file.size() > MAX_BYTES as f64 {
            return outcome.set(Some(Err(text::SAVES_TOO_LARGE)));
        }
        spawn_local(async move {
            outcome.try_set(Some(import(&files::read(file).await.unwrap_or_default())));
            settings.reload();
            storage::ask_to_keep();
        });
    };
    let done =
        move || if outcome.get() == Some(Ok(())) { say(text::SAVES_ADDED) } else { "" }.to_owned();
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
