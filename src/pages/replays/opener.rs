//! A way in for a replay from elsewhere: a link, a code or a file. A level opens here too.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, SubmitEvent};

use crate::browser::address::Address;
use crate::browser::files;
use crate::components::round::share::replay_address;
use crate::components::ui::notice::complaint;
use crate::components::ui::open_file::OpenFile;
use crate::rules::engine::{
    CodeError, MAX_CODE_LENGTH, Replay, by_game, code_in, seems_to_hold_code,
};
use crate::rules::games::each_game;
use crate::rules::snake::{Level, Size};
use crate::text::{self, fill, say};

#[component]
pub fn Opener() -> impl IntoView {
    let (pasted, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    // A bad code gets its message here, beside what was typed, not on another page.
    let watch = move |text: &str| match destination(text) {
        Ok(address) => address.visit(),
        Err(message) => drop(error.try_set(Some(message))),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        watch(&pasted.get());
    };
    let open = move |file: File| {
        if file.size() > MAX_CODE_LENGTH as f64 {
            return error.set(Some(say(text::CODE_TOO_LONG).to_owned()));
        }
        spawn_local(async move { watch(&files::read(file).await.unwrap_or_default()) });
    };
    view! {
        <form class="row opener" on:submit=submit>
            <input aria-label=say(text::LINK_OR_CODE) placeholder=say(text::LINK_OR_CODE) required bind:value=pasted />
            <button>{say(text::WATCH)}</button>
            <OpenFile on_file=open />
        </form>
        {move || error.get().map(complaint)}
    }
}

/// The page that shows what a text holds, or else what is wrong with it.
fn destination(text: &str) -> Result<Address, String> {
    let code = code_in(text);
    let Err(error) = by_game(&code, each_game!(G => Replay::<G>::check_code)) else {
        return Ok(replay_address(&code));
    };
    let mut link = link_in(text).unwrap_or_default();
    if Level::from_code(&code).is_ok() {
        // The link's other options stay, since they are part of the game.
        link.query.set("map", &code);
        return Ok(link);
    }
    if link.query.get("level").is_some() || link.path.starts_with("journey/") {
        return Ok(link);
    }
    match text.parse::<Level>() {
        Ok(level) => Ok(Address::to("", "map", &level.to_code())),
        Err(_) if error != CodeError::Damaged || seems_to_hold_code(text) => {
            Err(say(text::code_error(error)).to_owned())
        }
        // One stray word can pass for a row.
        Err(fault) if fault.place.is_some() && text.lines().count() >= Size::MIN.into() => {
            Err(fill(text::BAD_LEVEL_FILE, &[&text::level_error(&fault)]))
        }
        Err(_) => Err(say(text::NO_REPLAY_OR_LEVEL).to_owned()),
    }
}

/// The part after `#` of the first link in a text, whichever site it leads to.
fn link_in(text: &str) -> Option<Address> {
    let word = text.split_once("#/")?.1.split_whitespace().next()?;
    Some(Address::parse(word.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())))
}
