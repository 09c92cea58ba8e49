//! The best score of one combination of options.

use leptos::prelude::*;

use crate::browser::listener::use_listener;
use crate::browser::storage;

#[derive(Clone, Copy)]
pub struct Best {
    pub score: RwSignal<u32>,
    /// Whether this round has beaten the one before.
    pub is_new: RwSignal<bool>,
}

pub fn stored_best(combination: &str) -> u32 {
    storage::load(&key(combination), |text| text.parse().ok()).unwrap_or(0)
}

/// Keeps the highest `score`, as soon as it is reached.
pub fn use_best(combination: String, score: Memo<u32>) -> Best {
    let stored = stored_best(&combination);
    // A game that comes back after a reload may be the one that set the best.
    let is_new = RwSignal::new(stored > 0 && stored == score.get_untracked());
    let best = Best { score: RwSignal::new(stored), is_new };
    let name = combination.clone();
    use_listener(&window(), "storage", move |_| best.score.set(stored_best(&name)));
    Effect::new(move || {
        // Read again each time: another tab may have done better meanwhile.
        let (score, stored) = (score.get(), stored_best(&combination));
        if score > stored {
            storage::save(&key(&combination), &score.to_string());
        }
        is_new.set(score > stored || score > 0 && score == stored && is_new.get_untracked());
        best.score.set(score.max(stored));
    });
    best
}

fn key(combination: &str) -> String {
    format!("best.{combination}")
}
