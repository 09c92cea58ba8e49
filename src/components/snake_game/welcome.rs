//! A newcomer's first game, in which the food lies straight ahead.

use crate::components::round::best::stored_best;
use crate::components::round::history::RECENT;
use crate::components::settings::options::GameOptions;
use crate::engine::{Game, Recording, Replay};
use crate::snake::{Event, GameBox};

/// Some levels have no such seed.
const TRIES: u32 = 1000;

/// A new game. Its seed is any at all, unless the player has never played or has asked for one.
pub fn first_game(options: &GameOptions) -> Recording<GameBox> {
    let has_played =
        RECENT.games().iter().any(|(_, code)| Replay::<GameBox>::seed_of(code).is_ok());
    let is_newcomer = !has_played && stored_best(&options.combination()) == 0;
    let tries = if is_newcomer && options.seed.is_none() { TRIES } else { 0 };
    for _ in 0..tries {
        let setup = options.deal();
        if is_welcoming(GameBox::new(&setup)) {
            return Recording::new(setup);
        }
    }
    Recording::new(options.deal())
}

/// Whether a snake that nobody steers gets a run-up, eats, and then still has room to go on.
fn is_welcoming(mut game: GameBox) -> bool {
    let (heading, size) = (game.snake().head().entered, game.board().size());
    let run_up = u32::from(size.width().min(size.height()) / 3).min(3);
    for _ in 0..size.width().max(size.height()) {
        if let Event::Ate { .. } = game.step(heading) {
            return game.ticks() >= run_up && (run_up < 2 || game.look(heading).is_ok());
        }
    }
    false
}
