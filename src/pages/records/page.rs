//! `#/records`: how many games have been played, and the figures of one setup at a time.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::earlier::count_earlier_games;
use super::figures::Figures;
use crate::browser::storage;
use crate::components::round::Playable;
use crate::components::round::records::{combination_of, record_of};
use crate::components::ui::document::Document;
use crate::rules::engine::{CodeError, Replay, by_game};
use crate::rules::games::each_game;
use crate::rules::records::Record;
use crate::text::{self, say};

#[component]
pub fn RecordsPage() -> impl IntoView {
    count_earlier_games();
    let keys = storage::names();
    let combinations: BTreeSet<_> = keys.iter().filter_map(|key| combination_of(key)).collect();
    let mut records: Vec<_> =
        combinations.into_iter().map(|name| (name, record_of(name))).collect();
    records.retain(|(_, record)| record.games() > 0);
    // The one that was played last comes first.
    records
        .sort_by_key(|(_, record)| std::cmp::Reverse(record.points.last().map(|last| last.time)));
    let games: u64 = records.iter().map(|(_, record)| record.games()).sum();
    let option = |(place, (name, record)): (usize, &(&str, Record))| {
        view! { <option value=place>{description(record).unwrap_or((*name).to_owned())}</option> }
    };
    let options = records.iter().enumerate().map(option).collect_view();
    let records: Vec<_> = records.into_iter().map(|(_, record)| record).collect();
    let chosen = RwSignal::new(0);
    let choose = move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0));
    let figures = move || match records.get(chosen.get()).cloned() {
        Some(record) => view! { <Figures record /> }.into_any(),
        None => view! {
            <p>{say(text::NO_RECORDS)}</p>
            <p><a class="button primary" href="#/">{say(text::BACK_TO_GAME)}</a></p>
        }
        .into_any(),
    };
    view! {
        <Document title=text::RECORDS>
            <p>{say(text::GAMES_FINISHED)} " " <b data-games="">{games.to_string()}</b></p>
            <select class="setups" hidden=games == 0 aria-label=say(text::SETUP) on:change=choose>{options}</select>
            {figures}
            <p class="help">{say(text::RECORDS_STAY_HERE)}</p>
        </Document>
    }
}

/// A record does not hold its setup, but each of its replays does.
fn description(record: &Record) -> Option<String> {
    record.bests.iter().find_map(|best| by_game(&best.code, each_game!(G => describe::<G>)).ok())
}

fn describe<G: Playable>(code: &str) -> Result<String, CodeError> {
    Ok(G::describe(Replay::<G>::from_code(code)?.setup()))
}
