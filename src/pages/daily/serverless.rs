//! The daily on a static host, or while its server is away: a board made from the date.

use jiff::civil::Date;
use leptos::prelude::*;

use super::board::{Practice, board_of_date};
use super::calendar::Calendar;
use super::client::Failure;
use super::medals::{share_line, targets_view, verdict};
use super::outbox::use_profile;
use super::people::{EarlierPeople, SomeoneElse};
use super::profile::Profile;
use super::record::SavedAttempt;
use super::welcome::BoardSummary;
use crate::browser::subpage::use_subpage;
use crate::components::settings::Settings;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::document::Document;
use crate::components::ui::notice::complaint;
use crate::rules::daily::{Kind, Targets, day_number, modes_on};
use crate::text::{self, fill, say};

#[component]
pub fn Serverless(
    error: Failure,
    saved: RwSignal<Option<SavedAttempt>>,
    outcome: ViewFn,
    ask_again: Callback<()>,
) -> impl IntoView {
    let profile = use_profile();
    // Offline, a static host looks like a server that is away. Only a server ever asks for a name.
    let is_static = error == Failure::NoServer
        || (!window().navigator().on_line() && Profile::all().is_empty());
    let today = local_day();
    let day = StoredValue::new(today.to_string());
    let modes = modes_on(day_number(today), Kind::Snake);
    let board = move || board_of_date(&day.read_value(), Kind::Snake, modes, Kind::Snake.tick_ms());
    let (targets, last_score) = (Targets::of(&board()), RwSignal::new(None));
    let playing = use_subpage(".panel .primary");
    // A result that gets through shows that the server is back. An unranked game may finish first.
    let is_unsent = move || saved.read().as_ref().is_some_and(SavedAttempt::is_unsent);
    let was_unsent = untrack(is_unsent);
    Effect::new(move || {
        if was_unsent && !is_unsent() && !playing.is_on() {
            ask_again.run(());
        }
    });
    let has_group = Settings::shared().address.read_untracked().query.get("group").is_some();
    move || {
        if playing.is_on() {
            let title = Signal::derive(move || match (is_static, last_score.get()) {
                (false, _) => say(text::UNRANKED).into(),
                (true, None) => fill(text::DAILY_OF, &[&day.get_value()]),
                (true, Some(score)) => verdict(targets, score),
            });
            let on_result = Callback::new(move |score: Option<u32>| {
                last_score.set(score);
                if let Some(score) = score.filter(|_| is_static) {
                    profile.keep_result(&board(), score);
                }
            });
            return view! { <Practice board=board() title on_result on_back=Callback::new(move |()| playing.leave()) /> }.into_any();
        }
        let (outcome, message) = (outcome.clone(), error.message());
        let away = (!is_static).then(|| {
            view! {
                <p role="status">{message}</p>
                <button class="retry" on:click=move |_| ask_again.run(())>{say(text::TRY_AGAIN)}</button>
                <Show when=move || profile.is_used() fallback=EarlierPeople><SomeoneElse /></Show>
            }
        });
        let best = profile.best_score(&day.read_value()).filter(|_| is_static);
        let result = best.map(|score| {
            let line = share_line(
                &day.read_value(),
                targets,
                score,
                None,
                profile.streak(&day.read_value()),
            );
            view! {
                <div class="panel placing">
                    <p>{say(text::SCORE)} " " <b data-daily-score="">{score.to_string()}</b></p>
                    <p data-medal="">{verdict(targets, score)}</p>
                    <div class="row"><CopyButton label=text::COPY_RESULT content=line /></div>
                </div>
            }
        });
        view! {
            <Document title=text::DAILY>
                <p class="facts">
                    <b>{day.get_value()}</b>
                    <span data-streak="">{fill(text::STREAK, &[&profile.streak(&day.read_value())])}</span>
                </p>
                {outcome.run()}
                {result}
                {(is_static && has_group).then(|| complaint(say(text::NO_SUCH_GROUP)))}
                <div class="panel">
                    <BoardSummary board=board() />
                    {is_static.then(|| targets_view(targets, best))}
                    <button class="primary" on:click=move |_| playing.enter()>
                        {say(if is_static { text::PLAY_TODAY } else { text::PLAY_UNRANKED })}
                    </button>
                    {is_static.then(|| view! { <p class="help">{say(text::SAME_FOR_ALL)}</p> })}
                    {away}
                </div>
                <Calendar today=day.get_value() />
            </Document>
        }
        .into_any()
    }
}

/// The browser knows the device's time zone, so the page needs no table of them.
fn local_day() -> Date {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    Date::new(year as i16, month as i8, day as i8).unwrap_or_default()
}
