//! What has become of the ranked game.

use leptos::prelude::*;

use super::client::{Failure, in_our_words};
use super::medals::{share_line, targets_view, verdict};
use super::outbox::{Outbox, use_profile};
use super::record::{Progress, SavedAttempt};
use crate::components::ui::confirm::Confirm;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::notice::complaint;
use crate::rules::daily::Targets;
use crate::rules::daily::api::{Placing, Standings};
use crate::text::{self, fill, say};

/// `standings` are those around this game's entry, and keep its rank up to date.
#[component]
pub fn Outcome(
    saved: SavedAttempt,
    failure: Option<Failure>,
    #[prop(optional)] standings: Signal<Option<Standings>>,
    #[prop(optional_no_strip)] on_again: Option<Callback<()>>,
) -> impl IntoView {
    let day = saved.day().to_owned();
    let again = on_again.map(|again| {
        view! { <button class="primary unranked" on:click=move |_| again.run(())>{say(text::PLAY_ON)}</button> }
    });
    // A result that the server goes on refusing would otherwise hold back every later day.
    let (outbox, is_refused) =
        (expect_context::<Outbox>(), matches!(failure, Some(Failure::Refused { .. })));
    let discard = is_refused.then(|| {
        let on_yes = Callback::new(move |()| outbox.discard());
        view! { <div class="row"><Confirm label=text::DISCARD_RESULT question=text::DISCARDING_LOSES yes=text::DISCARD_NOW on_yes /></div> }
    });
    let error = match (saved.progress, failure) {
        (Progress::Placed { placing, .. }, None) => {
            let targets = Targets::of(&saved.attempt.challenge);
            return view! { <Placed day targets placing standings>{again}</Placed> }.into_any();
        }
        (Progress::Refused { reason, status }, _) => {
            fill(text::NOT_RANKED, &[&day, &in_our_words(status, &reason)])
        }
        (_, Some(failure)) => format!("{} {}", failure.message(), say(text::RESULT_KEPT)),
        (_, None) => {
            return view! { <p class="panel" role="status">{say(text::SENDING)}</p> }.into_any();
        }
    };
    view! { {complaint(error)} {discard} {again} }.into_any()
}

#[component]
fn Placed(
    day: String,
    targets: Targets,
    placing: Placing,
    standings: Signal<Option<Standings>>,
    children: Children,
) -> impl IntoView {
    let own_rank = move || Some(standings.get()?.entries.iter().find(|line| line.you)?.entry.rank);
    let rank = Memo::new(move |_| own_rank().unwrap_or(placing.rank));
    let among = move || {
        let Standings { below, players, .. } = standings.get()?;
        let (below, others) = (below?, players.saturating_sub(1));
        Some(match others {
            0 => say(text::FIRST_TO_FINISH).to_owned(),
            _ => fill(text::AHEAD_OF, &[&below, &others, &(100 * below / others)]),
        })
    };
    let (title, streak) = (fill(text::DAILY_OF, &[&day]), use_profile().streak(&day));
    let line =
        Signal::derive(move || share_line(&day, targets, placing.score, Some(rank.get()), streak));
    view! {
        <div class="panel placing">
            <p class="help">{title}</p>
            <p role="status">
                {say(text::SCORE)} " " <b data-daily-score="" prop:textContent=placing.score.to_string()></b> " "
                {say(text::RANK)} " " <b data-rank="" prop:textContent=move || rank.get().to_string()></b>
            </p>
            <p data-medal="">{verdict(targets, placing.score)}</p>
            {targets_view(targets, Some(placing.score))}
            <p class="among" prop:textContent=move || among().unwrap_or_default()></p>
            <div class="row">{children()} <CopyButton label=text::COPY_RESULT content=line /></div>
        </div>
    }
}
