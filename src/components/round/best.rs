//! The best result of one combination of options.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;

use super::Standing;
use crate::browser::listener::use_listener;
use crate::browser::storage;
use crate::rules::records::Record;
use crate::text::{self, fill};

thread_local! {
    /// The best that each combination had before its latest record.
    static BEATEN: RefCell<HashMap<String, u32>> = RefCell::default();
}

/// How results compare and read. In any measure, 0 is no result.
#[derive(Clone, Copy)]
pub struct Measure {
    pub beats: fn(u32, u32) -> bool,
    pub show: fn(u32) -> String,
    /// Whether a result is simply the score.
    pub is_score: bool,
}

impl Measure {
    pub const POINTS: Self =
        Self { beats: |score, best| score > best, show: |score| score.to_string(), is_score: true };
}

#[derive(Clone, Copy)]
pub struct Best {
    pub combination: StoredValue<String>,
    standing: RwSignal<Standing>,
    value: RwSignal<u32>,
    result: Memo<u32>,
    measure: Measure,
    /// A line for the end card, or nothing.
    pub average: RwSignal<String>,
}

impl Best {
    /// One game has no average worth telling.
    pub fn show_average(self, record: &Record) {
        let mean = record.recent_mean().filter(|_| self.measure.is_score && record.games() > 1);
        self.average.set(
            mean.map(|tenths| fill(text::YOUR_AVERAGE, &[&((tenths + 5) / 10)]))
                .unwrap_or_default(),
        );
    }

    pub fn text(self) -> String {
        (self.measure.show)(self.value.get())
    }

    /// What the round's result stands against, for the end card.
    pub fn comparison(self) -> String {
        let beaten = BEATEN.with_borrow(|bests| bests.get(&self.combination.get_value()).copied());
        let (phrase, other) = match self.is_new() {
            true => (text::BEST_WAS, beaten.unwrap_or(0)),
            false => (text::BEST_IS, self.stored()),
        };
        let (result, show) = (self.result.get_untracked(), self.measure.show);
        let mut lines = Vec::new();
        if result > 0 && !self.measure.is_score {
            lines.push(show(result));
        }
        if other > 0 {
            lines.push(fill(phrase, &[&show(other)]));
        }
        lines.join("\n")
    }

    /// Whether this round's result is at least as good as any stored.
    pub fn is_held(self) -> bool {
        let (result, stored) = (self.result.get_untracked(), self.stored());
        let counts = result > 0 && self.standing.get_untracked() != Standing::Rewound;
        counts && (stored == 0 || !(self.measure.beats)(stored, result))
    }

    /// Whether this round has beaten the best before it, and no other tab has done better since.
    pub fn is_new(self) -> bool {
        self.standing.get() == Standing::Record && self.is_held()
    }

    /// Read again each time: another tab may have done better meanwhile.
    fn stored(self) -> u32 {
        stored_best(&self.combination.read_value())
    }
}

pub fn stored_best(combination: &str) -> u32 {
    storage::load(&key(combination), |text| text.parse().ok()).unwrap_or(0)
}

/// Keeps the best `result`, as soon as it is reached.
pub fn use_best(
    combination: String,
    result: Memo<u32>,
    standing: RwSignal<Standing>,
    measure: Measure,
) -> Best {
    let value = RwSignal::new(0);
    let best = Best {
        combination: StoredValue::new(combination),
        standing,
        value,
        result,
        measure,
        average: RwSignal::default(),
    };
    Effect::new(move || use_listener(&window(), "storage", move |_| value.set(best.stored())));
    Effect::new(move || {
        let result = result.get();
        if best.is_held() && result != best.stored() {
            if standing.get_untracked() != Standing::Record {
                let (combination, beaten) = (best.combination.get_value(), best.stored());
                BEATEN.with_borrow_mut(|bests| bests.insert(combination, beaten));
            }
            storage::save(&key(&best.combination.read_value()), &result.to_string());
            standing.set(Standing::Record);
        }
        value.set(best.stored());
    });
    best
}

fn key(combination: &str) -> String {
    format!("best.{combination}")
}
