//! A way in for a replay from elsewhere: a link, a code or a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, SubmitEvent};

use crate::browser::address::Address;
use crate::browser::files;
use crate::components::round::share::replay_address;
use crate::components::ui::notice::complaint;
use crate::components::ui::open_file::OpenFile;
use crate::engine::{CodeError, MAX_CODE_LENGTH, Replay, by_game, code_in};
use crate::games::each_game;
use crate::snake::Level;
use crate::text::{self, say};

#[component]
pub fn Opener() -> impl IntoView {
    let (pasted, trouble) = (RwSignal::new(String::new()), RwSignal::new(None));
    // A bad code gets its message here, beside what was typed, not on another page.
    let watch = move |text: &str| {
        let code = code_in(text);
        match by_game(&code, each_game!(G => Replay::<G>::check_code)) {
            Ok(()) => replay_address(&code).visit(),
            Err(_) if Level::from_code(&code).is_ok() => Address::to("", "map", &code).visit(),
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
        spawn_local(async move { watch(&files::read(file).await.unwrap_or_default()) });
    };
    view! {
        <form class="row opener" on:submit=submit>
            <input aria-label=say(text::LINK_OR_CODE) placeholder=say(text::LINK_OR_CODE) required bind:value=pasted />
            <button>{say(text::WATCH)}</button>
            <OpenFile on_file=open />
        </form>
        {move || trouble.get().map(|error| complaint(say(text::code_error(error))))}
    }
}
