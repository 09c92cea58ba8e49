//! The one ranked game. It is handed in as it ends, or as it stands if the player stops.

use leptos::prelude::*;

use super::board::DailyGame;
use super::client::use_answer;
use super::medals::targets_view;
use super::outbox::{Outbox, use_profile};
use super::people::SomeoneElse;
use super::record::{Progress, SavedAttempt};
use super::withheld::withhold_replay;
use crate::browser::listener::use_listener;
use crate::browser::storage;
use crate::components::round::Flow;
use crate::components::round::saved_game::{Slot, use_saved_round};
use crate::components::ui::confirm::Confirm;
use crate::rules::daily::api::{Attempt, Top};
use crate::rules::daily::{Kind, Ranked, Targets};
use crate::rules::engine::Recording;
use crate::rules::snake::GameBox;
use crate::rules::tiles::Tiles;
use crate::text::{self, Phrase, fill, say};

pub fn ranked_game(attempt: Attempt, on_leave: Callback<()>) -> Option<AnyView> {
    Some(match attempt.challenge.game {
        Kind::Tiles => game::<Tiles>(Tiles::setup(&attempt.challenge)?, attempt, on_leave),
        _ => game::<GameBox>(GameBox::setup(&attempt.challenge)?, attempt, on_leave),
    })
}

fn game<G: DailyGame>(setup: G::Setup, attempt: Attempt, on_leave: Callback<()>) -> AnyView {
    let (Outbox { saved, failure, .. }, profile) = (expect_context(), use_profile());
    let slot = Slot::fixed(&profile.game_key());
    let round = use_saved_round::<G>(slot, |_| setup.clone(), || Recording::new(setup.clone()));
    let targets = Targets::of(&attempt.challenge);
    let (title, attempt) =
        (fill(text::DAILY_OF, &[&attempt.challenge.day]), StoredValue::new(attempt));
    let void = use_void(attempt, saved, round.flow);
    Effect::new(move |_| void.get().map(|_| round.flow.pause()));
    // Another tab has begun a later day, whose game this one must not overwrite.
    let is_replaced =
        move || profile.attempt().is_some_and(|stored| stored.attempt != *attempt.read_value());
    use_listener(&window(), "storage", move |_| {
        if is_replaced() {
            saved.set(profile.attempt());
            on_leave.run(());
        }
    });
    let hand_in = move || {
        if is_replaced() {
            return saved.set(profile.attempt());
        }
        let progress = match void.get_untracked() {
            Some(_) => {
                Progress::Refused { reason: text::DAY_IS_FINAL.english().into(), status: 410 }
            }
            None => Progress::Unsent { moves: G::write_log(round.live.replay().moves()) },
        };
        let first = profile.handed_in(&attempt.read_value());
        if first.is_none() {
            let code = round.live.replay().to_code();
            withhold_replay(profile, &attempt.read_value().challenge.day, G::NAME, &code);
        }
        saved.set(first.or_else(|| Some(profile.reach(attempt.get_value(), progress))));
        storage::remove(&profile.game_key());
    };
    Effect::new(move |_| round.flow.phase.get().is_ended().then(hand_in));
    let stop = Callback::new(move |()| {
        hand_in();
        on_leave.run(());
    });
    let aside = |phrase| view! { <p class="aside" role="status">{say(phrase)}</p> };
    let offers = move || {
        let is_ended = round.flow.phase.get_untracked().is_ended();
        match void.get() {
            Some(why) => view! { {aside(why)} <button on:click=move |_| stop.run(())>{say(text::TODAYS_CHALLENGE)}</button> }.into_any(),
            None if is_ended => view! {
                {move || failure.read().is_some().then(|| aside(text::RESULT_WAITS))}
                <button class="primary" on:click=move |_| on_leave.run(())>{say(text::SEE_RANK)}</button>
            }
            .into_any(),
            None if round.live.peek().ticks() == 0 => view! {
                {targets_view(targets, None)}
                <button on:click=move |_| on_leave.run(())>{say(text::BACK)}</button>
            }
            .into_any(),
            // A game that was left paused is the first thing that the next person sees.
            None => view! {
                <Confirm label=text::STOP_AND_SEND question=text::ENDS_THE_TRY yes=text::SEND_NOW on_yes=stop />
                <SomeoneElse />
            }
            .into_any(),
        }
    };
    view! {
        <p class="bar credit">
            <span>{title}</span>
            {move || match void.get() {
                Some(_) => view! { <b>{say(text::UNRANKED)}</b> }.into_any(),
                None => view! { <bdi>{profile.name()}</bdi> }.into_any(),
            }}
        </p>
        {G::ranked(round, ViewFn::from(offers))}
    }
    .into_any()
}

/// Why this game no longer counts, once that is known.
fn use_void(
    attempt: StoredValue<Attempt>,
    saved: RwSignal<Option<SavedAttempt>>,
    flow: Flow,
) -> Memo<Option<Phrase>> {
    // A paused game can outlast its day, so this asks again on each return and each resume.
    let (returned, is_running) =
        (Trigger::new(), Memo::new(move |_| flow.phase.get().is_running()));
    use_listener(&window(), "focus", move |_| returned.notify());
    Effect::new(move |_| is_running.get().then(|| returned.notify()));
    let top = use_answer::<Top>(move || {
        returned.track();
        format!("daily/{}/top", attempt.read_value().challenge.day)
    });
    let is_playing = move || {
        saved.read_untracked().as_ref().is_some_and(|saved| saved.progress == Progress::Playing)
    };
    let (profile, played_elsewhere) = (use_profile(), RwSignal::new(false));
    // Only other tabs cause this event.
    use_listener(&window(), "storage", move |_| {
        if is_playing() {
            played_elsewhere.set(profile.handed_in(&attempt.read_value()).is_some());
        }
    });
    Memo::new(move |known: Option<&Option<Phrase>>| match top.get() {
        _ if played_elsewhere.get() => Some(text::PLAYED_ELSEWHERE),
        Some(Ok(top)) if top.is_final && is_playing() => Some(text::TOO_LATE),
        _ => known.copied().flatten(),
    })
}
