//! Each mode's tune, which plays when the mode has done something.

use leptos::prelude::*;

use crate::browser::sound::{REST, Speaker};
use crate::components::round::Live;
use crate::rules::snake::{Event, GameBox, Modes};

const TUNES: [(&str, &[u8]); 6] = [
    ("portals", &[72, 79, 84, 91]),
    ("flip", &[81, 69, 81]),
    ("runaway", &[93, 96]),
    ("bricks", &[43, 38]),
    ("poison", &[62, 61, 60]),
    ("dark", &[88, 95]),
];

pub fn use_mode_sounds(live: Live<GameBox>, speaker: Speaker) {
    if live.peek().modes() == Modes::default() {
        return;
    }
    Effect::new(move || {
        let mut notes = match live.event.get() {
            _ if live.peek().twists().acted.is_empty() => return,
            // The meal's own two notes come first.
            Some(Event::Ate { .. }) => vec![REST, REST],
            Some(_) => Vec::new(),
            None => return,
        };
        for (mode, tune) in TUNES {
            if live.peek().twists().acted.contains(&mode) {
                notes.extend(tune);
            }
        }
        speaker.play(&notes, 0.6);
    });
}
