//! What the creature is told of a game of Snake: what to make a face at, and how long to glide.

use leptos::prelude::*;

use super::play::Play;
use crate::components::creature::{Character, Situation};
use crate::components::round::Live;
use crate::rules::engine::Game;
use crate::rules::snake::{Ending, Flip, GameBox};

/// How long a step glides in a turn-based game.
pub const TURN_GLIDE_MS: u32 = 110;

/// How long a step takes on the screen.
pub fn glide_ms(live: Live<GameBox>) -> u32 {
    // Where a mode makes the next tick wait, the snake arrives as usual and then stands still.
    let game = live.at_milestones();
    let millis = game.tick_ms().map_or(TURN_GLIDE_MS, |millis| millis / game.twists().hesitation);
    millis * 100 / live.pace.get()
}

/// `play` is the player's side of the game, if it is being played and not watched.
pub fn character(live: Live<GameBox>, play: Option<Play>) -> Character {
    let expression = Signal::derive(move || {
        let game = live.at_milestones();
        let waiting = play.and_then(|play| play.turns.read().waiting().next());
        let situation = Situation {
            snake: game.snake(),
            board: game.board(),
            food: game.food().cells(),
            status: game.status(),
            event: live.event.get_untracked(),
            turn: game.ending().map_or(waiting, Ending::blow),
            ticks: game.ticks(),
            tick_ms: glide_ms(live),
        };
        situation.expression()
    });
    Character { expression, is_two_headed: live.peek().modes().flip == Flip::On }
}
