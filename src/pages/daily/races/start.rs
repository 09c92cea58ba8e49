//! The maker's choices for a race, and the button that starts it.

use leptos::prelude::*;

use super::visit::Races;
use crate::browser::address::Query;
use crate::browser::tab;
use crate::games::snake::modes::ModeButtons;
use crate::rules::engine::Recording;
use crate::rules::levels::LEVELS;
use crate::rules::race::api::{MINUTES, Request};
use crate::rules::snake::{GameBox, Level, Setup, Size};
use crate::text::{self, fill, level_name, say};

/// The tab keeps the choices, so that the next race is one press away.
const KEY: &str = "race-choices";
const SIDES: [u8; 3] = [10, 15, 20];
const USUAL_MINUTES: u8 = 2;

/// The open boards, and then the levels.
fn boards() -> Vec<Level> {
    let open = SIDES.into_iter().filter_map(|side| Size::new(side, side)).map(Level::open);
    open.chain(LEVELS.iter().filter_map(|(_, file)| file.parse().ok())).collect()
}

#[component]
pub fn StartRace(races: Races) -> impl IntoView {
    let choices = RwSignal::new(Query::parse(&tab::load(KEY).unwrap_or_default()));
    let choose = move |name: &str, value: &str| {
        choices.write().set(name, value);
        tab::save(KEY, &choices.read_untracked().to_string());
    };
    let boards = StoredValue::new(boards());
    let board = move || choices.read().get("board")?.parse::<usize>().ok();
    let minutes = move || {
        choices.read().get("minutes").and_then(|it| it.parse().ok()).unwrap_or(USUAL_MINUTES)
    };
    // A mode that the maker has not touched is as the level has it.
    let setup = Memo::new(move |_| {
        let level = boards.read_value().get(board().unwrap_or(0)).cloned();
        let mut setup = Setup::new(level.unwrap_or(Level::open(Size::CLASSIC)), 0);
        for (name, value) in choices.read().pairs() {
            let _ = setup.modes.set(name, value);
        }
        setup
    });
    let start = move |_| {
        let board = Recording::<GameBox>::new(setup.get()).replay().to_code();
        races.command(Request::Start { board, minutes: minutes() });
    };
    let board_option = move |(index, level): (usize, &Level)| {
        let name = match level.name() {
            "" => level.size().to_string().replace('x', "×"),
            name => level_name(name).to_owned(),
        };
        view! { <option value=index selected=untrack(board) == Some(index)>{name}</option> }
    };
    let minutes_option = move |count: u8| {
        view! { <option value=count selected=untrack(minutes) == count>{fill(text::MINUTES, &[&count])}</option> }
    };
    let modes = Signal::derive(move || setup.read().modes);
    let modes_title = move || match modes.get().unusual().count() {
        0 => say(text::MODES).to_owned(),
        count => format!("{} ({count})", say(text::MODES)),
    };
    let status = move || match races.trouble() {
        Some(trouble) => say(trouble).to_owned(),
        None => fill(text::READY_TO_RACE, &[&races.ready()]),
    };
    view! {
        <div class="start-race">
            <button class="primary" disabled=move || !races.is_connected() on:click=start>{say(text::START_A_RACE)}</button>
            <p class="help" role="status" prop:textContent=status></p>
            <div class="row">
                <select aria-label=say(text::BOARD) on:change=move |event| choose("board", &event_target_value(&event))>
                    {boards.read_value().iter().enumerate().map(board_option).collect_view()}
                </select>
                <select aria-label=say(text::RACE_LENGTH) on:change=move |event| choose("minutes", &event_target_value(&event))>
                    {MINUTES.map(minutes_option).collect_view()}
                </select>
            </div>
            <details>
                <summary prop:textContent=modes_title></summary>
                <ModeButtons modes on_choose=Callback::new(move |(name, value)| choose(name, value)) />
            </details>
        </div>
    }
}
