//! What a player meets first: today's kind of game, a warm-up, and the way to the ranked try.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use super::board::picture;
use super::client::{Failure, enrol};
use super::name::{Name, NameField};
use super::record;
use crate::components::snake_game::modes::introduction;
use crate::components::ui::notice::complaint;
use crate::daily::Kind;
use crate::daily::api::{Attempt, Challenge, Enrolment};
use crate::snake::Modes;
use crate::text::{self, mode_word, say};

/// A picture of `board`, and a line about its game and each of its `modes`.
#[component]
pub fn Billing(board: Challenge, #[prop(optional)] modes: Vec<String>) -> impl IntoView {
    let known = |mode: &String| Modes::DECK.into_iter().find(|known| known == mode);
    let modes: Vec<_> = modes.iter().filter_map(known).collect();
    let (game, about) = match board.game {
        Kind::Tiles => (text::TILES, text::ABOUT_DAILY_TILES),
        _ => (text::SNAKE, text::ABOUT_DAILY_SNAKE),
    };
    let title: Vec<_> =
        [say(game)].into_iter().chain(modes.iter().map(|mode| mode_word(mode))).collect();
    let lines = [about].into_iter().chain(modes.iter().filter_map(|mode| introduction(mode)));
    view! {
        <div class="billing">
            {picture(&board)}
            <div>
                <h3>{title.join("\u{a0}· ")}</h3>
                {lines.map(|line| view! { <p>{say(line)}</p> }).collect_view()}
            </div>
        </div>
    }
}

#[component]
pub fn Welcome(
    /// One like today's.
    board: Challenge,
    modes: Vec<String>,
    name: Name,
    on_warm_up: Callback<()>,
    on_attempt: Callback<Attempt>,
) -> impl IntoView {
    let (trouble, busy) = (RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (Some(name), Some(player)) = (name.settle(), record::player()) else { return };
        busy.set(true);
        spawn_local(async move {
            let answer = enrol(&Enrolment { player, name, games: Kind::KNOWN.into() }).await;
            if busy.try_set(false).is_some() {
                return;
            }
            match answer {
                Ok(attempt) => on_attempt.run(attempt),
                Err(Failure::Refused { status: 409, .. }) => {
                    trouble.set(Some(say(text::ALREADY_PLAYED).into()))
                }
                Err(failure) => trouble.set(Some(failure.message())),
            }
        });
    };
    view! {
        <form class="panel" on:submit=submit>
            <Billing board modes />
            <button type="button" class="unranked" on:click=move |_| on_warm_up.run(())>{say(text::WARM_UP)}</button>
            <p class="help">{say(text::DAILY_INTRO)}</p>
            <NameField name />
            <button class="primary" disabled=busy>{say(text::PLAY_TODAY)}</button>
            {move || trouble.get().map(complaint)}
        </form>
    }
}
