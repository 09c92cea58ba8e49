//! Who woke in this tick: its event, the signals that were written, and the components that then drew.
//! Nothing here is worked out from the event. Each light is switched on by a real write, seen from outside.

use std::collections::HashMap;

use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::mutations::use_written_cells;
use crate::components::round::Live;
use crate::components::{CellSignals, Signals};
use crate::rules::engine::Game;
use crate::rules::snake::{Event, GameBox};
use crate::text::{self, say};

/// Each signal, and the component that is drawn from it.
const ROWS: [(&str, &str); 3] = [("board", "GameBox"), ("food", "Food"), ("snake", "Snake")];
/// The cells that show a component to have run. `<GameBox>` runs only once, to build the table.
const CELLS: [(&str, &str); 2] = [("Food", ".food:not(.portal)"), ("Snake", ".node")];

/// A tick's number, and whether it was played or jumped to.
type Moment = (u32, bool);

#[derive(Clone, Copy)]
pub struct Wakes {
    live: Live<GameBox>,
    /// For each signal and component: when it last woke, and how often it has.
    seen: RwSignal<HashMap<&'static str, (Moment, u32)>>,
}

/// `within` is an element around the game's table.
pub fn use_wakes(live: Live<GameBox>, within: NodeRef<Div>) -> Wakes {
    let wakes = Wakes { live, seen: RwSignal::default() };
    let Signals { board, food, snake } = live.signals.core;
    wakes.watch("board", board);
    wakes.watch("food", food);
    wakes.watch("snake", snake);
    // All three draw the first table.
    ROWS.iter().for_each(|&(_, component)| wakes.note(component));
    use_written_cells(within, move |cell| {
        for (component, selector) in CELLS {
            if cell.matches(selector) == Ok(true) {
                wakes.note(component);
            }
        }
    });
    wakes
}

impl Wakes {
    fn watch<T: Copy + Default + PartialEq + Send + Sync>(
        self,
        name: &'static str,
        signals: CellSignals<T>,
    ) {
        let (size, signals) = (self.live.peek().board().size(), signals.read_only());
        let read_all = move || size.cells().map(|cell| signals.get(cell)).collect::<Vec<_>>();
        Effect::watch(read_all, move |_, _, _| self.note(name), true);
    }

    fn now(self) -> Moment {
        (self.live.game().ticks(), self.live.event.get().is_some())
    }

    /// However many of its cells wake in a tick, that counts once.
    fn note(self, name: &'static str) {
        let now = untrack(|| self.now());
        let mut seen = self.seen.write();
        let (when, times) = seen.entry(name).or_default();
        if *when != now || *times == 0 {
            (*when, *times) = (now, *times + 1);
        }
    }

    fn is_awake(self, name: &str) -> bool {
        self.seen.read().get(name).is_some_and(|&(when, _)| when == self.now())
    }

    fn times(self, name: &str) -> u32 {
        self.seen.read().get(name).map_or(0, |&(_, times)| times)
    }
}

fn event_name(event: Option<Event>) -> &'static str {
    match event {
        Some(Event::Moved { .. }) => "Moved",
        Some(Event::Ate { .. }) => "Ate",
        Some(Event::Blocked) => "Blocked",
        Some(Event::Crashed) => "Crashed",
        Some(Event::Nothing) => "Nothing",
        None => say(text::GAME_LOADED),
    }
}

#[component]
pub fn WhoWoke(wakes: Wakes) -> impl IntoView {
    let event = move || event_name(wakes.live.event.get());
    let light = move |name: &'static str, caption: String| {
        let state = move || say(if wakes.is_awake(name) { text::WOKE } else { text::SLEPT });
        view! {
            <td data-wake=name class:awake=move || wakes.is_awake(name)>
                <div>
                    <code translate="no">{caption}</code>
                    <span class="unseen" prop:textContent=state></span>
                    <small prop:textContent=move || format!("×{}", wakes.times(name))></small>
                </div>
            </td>
        }
    };
    let row = move |(index, (signal, component)): (usize, (&'static str, &'static str))| {
        let first = (index == 0).then(|| {
            view! { <td rowspan=ROWS.len() class="event"><code data-event="" prop:textContent=event></code></td> }
        });
        view! { <tr>{first} {light(signal, signal.into())} {light(component, format!("<{component}>"))}</tr> }
    };
    let heading = |name| view! { <th scope="col">{say(name)}</th> };
    view! {
        <table class="wakes" aria-label=say(text::WHO_WOKE)>
            <thead><tr>{[text::EVENT, text::SIGNAL, text::COMPONENT].map(heading)}</tr></thead>
            <tbody>{ROWS.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
