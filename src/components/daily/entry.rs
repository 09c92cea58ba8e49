//! One player's way through a day: the name, the game and the result.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use super::client::{Failure, enrol};
use super::record::{self, Kept, Stage};
use crate::browser::address::Address;
use crate::browser::storage;
use crate::components::round::saved_game::{load_game, use_saving};
use crate::components::round::{Phase, Playable, Round};
use crate::components::snake_game::SnakeGame;
use crate::components::snake_game::play::use_play;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::notice::complaint;
use crate::daily::api::{Attempt, Enrolment, Placing};
use crate::daily::clean_name;
use crate::engine::{Game, Recording};
use crate::snake::{GameBox, Setup, write_moves};
use crate::text::{self, fill, say};

#[component]
pub fn NameForm(on_attempt: Callback<Attempt>) -> impl IntoView {
    let (name, trouble, busy) =
        (RwSignal::new(record::name()), RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (Ok(name), Some(player)) = (clean_name(&name.get()), record::player()) else {
            return trouble.set(Some(say(text::BAD_NAME).to_owned()));
        };
        record::keep_name(&name);
        busy.set(true);
        spawn_local(async move {
            let answer = enrol(&Enrolment { player, name }).await;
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
            <p>{say(text::DAILY_INTRO)}</p>
            <label for="daily-name">{say(text::YOUR_NAME)}</label>
            <div class="row opener">
                <input id="daily-name" autocomplete="nickname" dir="auto" bind:value=name />
                <button class="primary" disabled=busy>{say(text::PLAY_TODAY)}</button>
            </div>
            {move || trouble.get().map(complaint)}
        </form>
    }
}

/// The one ranked game. It is handed in as it ends, or as it stands if the player stops.
#[component]
pub fn RankedGame(
    attempt: Attempt,
    setup: Setup,
    kept: RwSignal<Option<Kept>>,
    on_leave: Callback<()>,
) -> impl IntoView {
    let saved = load_game::<GameBox>(record::GAME, |_| setup.clone());
    let round = Round::new(saved.unwrap_or_else(|| Recording::new(setup)));
    use_saving(record::GAME, round);
    let title = fill(text::DAILY_OF, &[&attempt.challenge.day]);
    let hand_in = Callback::new(move |()| {
        let moves = write_moves(round.live.replay().moves());
        let first = Kept::handed_in(&attempt);
        kept.set(first.or_else(|| Some(Kept::reach(attempt.clone(), Stage::Unsent { moves }))));
        storage::remove(record::GAME);
    });
    Effect::new(move |_| round.flow.phase.get().is_ended().then(|| hand_in.run(())));
    let stop = move |_| {
        hand_in.run(());
        on_leave.run(());
    };
    let leave = move |_| on_leave.run(());
    let offers = move || match round.flow.phase.get_untracked() {
        Phase::Over | Phase::Won => {
            view! { <button class="primary" on:click=leave>{say(text::SEE_RANK)}</button> }
                .into_any()
        }
        _ if round.live.peek().ticks() == 0 => ().into_any(),
        _ => view! { <button on:click=stop>{say(text::STOP_AND_SEND)}</button> }.into_any(),
    };
    view! {
        <p class="bar">{title}</p>
        <SnakeGame play=use_play(round) whole_page=true offers />
    }
}

#[component]
pub fn Outcome(kept: Kept, failure: Option<Failure>) -> impl IntoView {
    let day = kept.day().to_owned();
    match (kept.stage, failure) {
        (Stage::Placed { placing: Placing { score, rank }, .. }, _) => {
            let line = fill(
                text::SHARE_LINE,
                &[&day, &score, &rank, &Address::to("daily", "", "").link()],
            );
            view! {
                <div class="panel placing">
                    <p class="help">{fill(text::DAILY_OF, &[&day])}</p>
                    <p role="status">
                        {say(text::SCORE)} " " <b data-daily-score="">{score}</b> " "
                        {say(text::RANK)} " " <b data-rank="">{rank}</b>
                    </p>
                    <CopyButton label=text::COPY_RESULT content=line />
                </div>
            }
            .into_any()
        }
        (Stage::Refused { reason }, _) => complaint(fill(text::NOT_RANKED, &[&day, &reason])),
        (_, Some(failure)) => {
            complaint(format!("{} {}", failure.message(), say(text::RESULT_KEPT)))
        }
        (_, None) => view! { <p class="panel" role="status">{say(text::SENDING)}</p> }.into_any(),
    }
}

/// A board to play as often as one likes, for no rank.
#[component]
pub fn Practice(setup: Setup, on_back: Callback<()>) -> impl IntoView {
    view! {
        <div class="bar">
            <button on:click=move |_| on_back.run(())>{say(text::BACK)}</button>
            <span class="help">{say(text::UNRANKED)}</span>
        </div>
        {GameBox::playable(Round::dealt(move || setup.clone()))}
    }
}
