//! What to suggest after a game of Snake.

use crate::browser::address::Address;
use crate::components::round::share::NextStep;
use crate::components::settings::options::GameOptions;
use crate::text;

/// Below the first score the game was too hard, and from the second on it is mastered.
const STRUGGLING: u32 = 3;
const SKILLED: u32 = 15;
const SLOW_MS: u32 = 300;

/// `address` is the game's own.
pub fn next_step(options: &GameOptions, address: Address, score: u32) -> NextStep {
    if score < STRUGGLING && options.speed.millis().is_some_and(|millis| millis < SLOW_MS) {
        return NextStep::to(text::TRY_SLOWER, address).choosing("speed", &SLOW_MS.to_string());
    }
    let (words, address) = match options.next_level {
        Some(level) => (text::NEXT_LEVEL, Address::to("", "level", level)),
        None if score < SKILLED => (text::TRY_THE_JOURNEY, Address::to("journey", "", "")),
        None => (text::PLAY_THE_DAILY, Address::to("daily", "", "")),
    };
    NextStep::to(words, address)
}
