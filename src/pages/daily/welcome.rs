//! What a player meets first: today's kind of game, a warm-up, and the way to the ranked try.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use super::board::picture;
use super::client::{Failure, enrol};
use super::groups::{Groups, Invitations};
use super::name::Name;
use super::name_field::NameField;
use super::outbox::use_profile;
use super::people::{EarlierPeople, SomeoneElse};
use crate::components::ui::notice::complaint;
use crate::games::snake::modes::introduction;
use crate::rules::daily::api::{Attempt, Challenge};
use crate::rules::daily::{Kind, Ranked};
use crate::rules::snake::{Edges, Foods, GameBox, Modes};
use crate::text::{self, Phrase, fill, mode_word, say};

/// A picture of `board`, and a line about its game and each of its rules.
#[component]
pub fn BoardSummary(board: Challenge) -> impl IntoView {
    let (title, lines) = match GameBox::setup(&board).filter(|_| board.game != Kind::Tiles) {
        Some(setup) => about_snake(setup.modes),
        None => (say(text::TILES).to_owned(), vec![text::ABOUT_DAILY_TILES]),
    };
    view! {
        <div class="billing">
            {picture(&board)}
            <div>
                <h3>{title}</h3>
                {lines.into_iter().map(|line| view! { <p>{say(line)}</p> }).collect_view()}
            </div>
        </div>
    }
}

fn about_snake(modes: Modes) -> (String, Vec<Phrase>) {
    let mut title = vec![say(text::SNAKE)];
    let edges =
        if modes.edges == Edges::Wrap { text::DAILY_EDGES_WRAP } else { text::DAILY_EDGES_KILL };
    let mut lines = vec![text::ABOUT_DAILY_SNAKE, edges];
    if modes.foods == Foods::Three {
        lines.push(text::THREE_FOODS);
    }
    for (mode, _) in modes.unusual() {
        if let Some(line) = introduction(mode) {
            title.push(mode_word(mode));
            lines.push(line);
        }
    }
    (title.join("\u{a0}· "), lines)
}

#[component]
pub fn Welcome(
    /// One like today's.
    board: Challenge,
    name: Name,
    on_warm_up: Callback<()>,
    on_attempt: Callback<Attempt>,
) -> impl IntoView {
    let (error, busy) = (RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        busy.set(true);
        spawn_local(async move {
            let answer = match name.settle().await {
                Some(enrolment) => Some(enrol(&enrolment).await),
                None => None,
            };
            if busy.try_set(false).is_some() {
                return;
            }
            match answer {
                None => {}
                Some(Ok(attempt)) => on_attempt.run(attempt),
                Some(Err(Failure::Refused { status: 409, .. })) => {
                    error.set(Some(say(text::ALREADY_PLAYED).into()))
                }
                Some(Err(failure)) => error.set(Some(failure.message())),
            }
        });
    };
    let player = view! { <Player day=board.day.clone() name /> }.into_any();
    let game = view! {
        <BoardSummary board />
        <button type="button" class="unranked" on:click=move |_| on_warm_up.run(())>{say(text::WARM_UP)}</button>
        <p class="help">{say(text::DAILY_INTRO)}</p>
    }
    .into_any();
    // Someone who came by a group's link should see that first, even on a small phone.
    let is_invited = !expect_context::<Groups>().invitations().is_empty();
    view! {
        <form class="panel" on:submit=submit>
            {if is_invited { (player, game) } else { (game, player) }}
            <button class="primary" disabled=busy>{say(text::PLAY_TODAY)}</button>
            {move || error.get().map(complaint)}
        </form>
    }
}

/// What is left of the welcome once the try is spent.
#[component]
pub fn PlayerPanel(day: String, name: Name) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        name.save();
    };
    view! { <form class="panel" on:submit=submit><Player day name /></form> }
}

/// Who is playing, and the groups that they could join.
#[component]
fn Player(day: String, name: Name) -> impl IntoView {
    let place = use_profile().0.place();
    view! {
        <Show when=move || !name.is_taken()><EarlierPeople /></Show>
        // An empty field for a name would pass for a fresh start.
        <Show when=move || name.is_taken() && !name.is_given()>
            <p>{fill(text::NAMELESS_PLAYER, &[&fill(text::PLAYER_NUMBER, &[&place])])}</p>
            <SomeoneElse />
        </Show>
        <NameField name />
        <Invitations day name />
        <Show when=move || name.is_given()><SomeoneElse /></Show>
    }
}
