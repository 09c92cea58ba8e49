//! One setup's record: its scores, how its games end, and its bests.

use leptos::prelude::*;

use super::chart::{Chart, tenths};
use crate::components::round::Playable;
use crate::components::round::records::FULL;
use crate::components::round::share::replay_address;
use crate::rules::engine::{CodeError, Replay, by_game};
use crate::rules::games::each_game;
use crate::rules::records::{Best, HIGHEST, Record};
use crate::text::{self, Phrase, fill, say};

#[component]
pub fn Figures(mut record: Record) -> impl IntoView {
    let (games, mean) = (record.games(), record.recent_mean().unwrap_or(0));
    record.endings.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    // The highest score comes first, then the milestones from low to high, and the full board last.
    record.bests.sort_by_key(|best| (best.name != HIGHEST, best.name == FULL, best.score));
    let note = record
        .bests
        .iter()
        .find_map(|best| by_game(&best.code, each_game!(G => chart_note::<G>)).ok()?);
    let ending = |(name, count): &(String, u32)| {
        let known =
            each_game!(G => G::ENDINGS).into_iter().flatten().find(|(known, _)| known == name);
        view! {
            <li>
                <span>{say(known.map_or(text::GAVE_UP, |&(_, words)| words))}</span>
                <b>{count.to_string()}</b>
                <i style=format!("width:{}%", 100 * u64::from(*count) / games)></i>
            </li>
        }
    };
    view! {
        <dl class="headline-figures">
            <div><dt>{say(text::GAMES)}</dt><dd>{games.to_string()}</dd></div>
            <div><dt>{say(text::MEAN_OF_TEN)}</dt><dd data-mean="">{tenths(mean)}</dd></div>
        </dl>
        {note.map(|note| view! { <p class="help">{say(note)}</p> })}
        <Chart points=record.points.clone() />
        <h3>{say(text::YOUR_BESTS)}</h3>
        <ul class="bests">{record.bests.iter().map(best_view).collect_view()}</ul>
        <h3>{say(text::HOW_GAMES_END)}</h3>
        <ul class="endings">{record.endings.iter().map(ending).collect_view()}</ul>
    }
}

fn best_view(best: &Best) -> impl IntoView + use<> {
    let words = match best.name.as_str() {
        HIGHEST => {
            let feat = by_game(&best.code, each_game!(G => feat::<G>));
            fill(text::HIGHEST_SCORE, &[&feat.unwrap_or(best.score.to_string())])
        }
        FULL => fill(text::STEPS_TO_FULL, &[&best.steps]),
        _ => fill(text::STEPS_TO_SCORE, &[&best.score, &best.steps]),
    };
    let link = |href: String, verb| {
        view! { <a class="button" href=href aria-label=format!("{}: {words}", say(verb))>{say(verb)}</a> }
    };
    let links = (!best.code.is_empty()).then(|| {
        (
            link(replay_address(&best.code).to_string(), text::WATCH),
            link(format!("#/race/{}", best.code), text::RACE),
        )
    });
    view! { <li><span>{words}</span> {links}</li> }
}

fn feat<G: Playable>(code: &str) -> Result<String, CodeError> {
    Ok(Replay::<G>::from_code(code)?.play()?.game().feat())
}

fn chart_note<G: Playable>(code: &str) -> Result<Option<Phrase>, CodeError> {
    Ok(G::chart_note(Replay::<G>::from_code(code)?.setup()))
}
