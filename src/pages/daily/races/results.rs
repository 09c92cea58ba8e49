//! After a race: the podium, the winner's game, and the points of the whole lesson.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::visit::Races;
use crate::components::round::share::replay_address;
use crate::games::snake::picture::SnakePicture;
use crate::pages::daily::ranking::{RankedMember, Ranking};
use crate::pages::daily::table::{lines_by_points, name_of};
use crate::pages::replays::use_playback;
use crate::rules::daily::Medal;
use crate::rules::engine::{Game, Replay, Timeline};
use crate::rules::race::api::Results;
use crate::rules::snake::GameBox;
use crate::text::{self, fill, say};

const MEDALS: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

#[component]
pub fn RaceResults(races: Races, you: Option<String>) -> impl IntoView {
    let replay = Memo::new(move |_| races.results.read().as_ref()?.replay.clone());
    let rows = Memo::new(move |_| Some(ranked(races.results.read().as_ref()?, you.as_deref())));
    let heading = move || match &*races.results.read() {
        Some(results) => view! { <h3>{fill(text::RACE_NUMBER, &[&results.races])}</h3> }.into_any(),
        None if races.is_connected() => view! { <p>{say(text::NO_RACES_YET)}</p> }.into_any(),
        None => view! { <p>{say(races.trouble().unwrap_or(text::LOADING))}</p> }.into_any(),
    };
    let totals = move || {
        Some(view! {
            <Ranking rows=rows.get()? titles=[text::THIS_RACE, text::ALL_RACES] by_points=true />
            <p class="help">{say(text::ABOUT_RACE_POINTS)}</p>
        })
    };
    view! {
        {heading}
        <div class="ceremony">
            {move || rows.get().map(podium)}
            {move || replay.get().map(|code| view! { <WinningGame code /> })}
        </div>
        {totals}
    }
}

/// With the most points first.
fn ranked(results: &Results, you: Option<&str>) -> Vec<RankedMember> {
    let mut rows: Vec<_> = results.rows.iter().collect();
    rows.sort_by_key(|row| Reverse(row.points));
    let members = rows.iter().map(|row| (&*row.member, &*row.name, row.points));
    let bests = || rows.iter().filter_map(|row| row.best);
    let with_race =
        rows.iter().zip(lines_by_points(members, you)).map(|(row, line)| RankedMember {
            line,
            score: row.best.map(|best| best.score),
            rank: row.best.map(|best| best.rank_among(bests())),
        });
    with_race.collect()
}

/// The first three who scored. Equals stand on steps of the same height.
fn podium(mut rows: Vec<RankedMember>) -> impl IntoView {
    rows.retain(|row| row.score > Some(0));
    rows.sort_by_key(|row| row.rank);
    let step = |row: &RankedMember| {
        let medal = MEDALS.get(row.rank? as usize - 1)?.name();
        Some(view! {
            <li class=medal>
                {name_of(&row.line)}
                <small>{say(text::SCORE)} " " {row.score}</small>
                <p><span class=format!("medal {medal}")>{row.rank}</span></p>
            </li>
        })
    };
    let steps = rows.iter().take(MEDALS.len()).map(step).collect_view();
    view! { <ol class="podium" aria-label=say(text::PODIUM)>{steps}</ol> }
}

/// It plays once by itself.
#[component]
fn WinningGame(code: String) -> impl IntoView {
    let timeline = Timeline::new(Replay::<GameBox>::from_code(&code).ok()?).ok()?;
    let playback = use_playback(timeline);
    playback.playing.set(true);
    let caption = move || say(if playback.playing.get() { text::PAUSE } else { text::PLAY_BACK });
    Some(view! {
        <figure class="winning-game">
            <SnakePicture live=playback.live />
            <figcaption>
                <a href=replay_address(&code).to_string()>{say(text::WINNING_GAME)}</a>
                <b prop:textContent=move || playback.live.at_milestones().score().to_string()></b>
                <button on:click=move |_| playback.toggle() prop:textContent=caption></button>
            </figcaption>
        </figure>
    })
}
