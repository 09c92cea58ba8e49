//! The creature's role in Snake.

use leptos::prelude::*;

use super::role::{Cue, Role, Subject};
use crate::components::round::{Live, Phase};
use crate::games::snake::play::Play;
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

#[derive(Clone, Copy)]
pub struct Solo {
    pub live: Live<GameBox>,
    /// The player's side of the game, if it is being played and not watched.
    pub play: Option<Play>,
}

impl Role for Solo {
    type Game = GameBox;

    fn live(self) -> Live<GameBox> {
        self.live
    }

    fn subject(self, game: &GameBox) -> Subject<'_> {
        Subject {
            snake: game.snake(),
            board: game.board(),
            food: game.food().cells(),
            ticks: game.ticks(),
            status: game.status(),
            blow: game.ending().and_then(Ending::blow),
            flips: game.modes().flip == Flip::On,
            has_flipped: game.twists().has_flipped(),
        }
    }

    fn cue(self) -> Cue {
        let Self { live, play } = self;
        Cue {
            version: live.signals.snake.read_untracked().version,
            event: live.event.get(),
            glide_ms: glide_ms(live),
            turn: play.and_then(|play| play.turns.read().waiting().next()),
            is_paused: play.is_some_and(|play| play.round.flow.phase.get() == Phase::Paused),
        }
    }
}
