//! The game that a page opens with. A newcomer's has its food straight ahead.

use crate::components::round::best::stored_best;
use crate::components::round::history::RECENT;
use crate::components::settings::options::GameOptions;
use crate::rules::engine::{Game, Recording, Replay};
use crate::rules::snake::{Event, GameBox, Size};

/// Some levels have no such seed.
const TRIES: u32 = 1000;

/// A new game, on the seed that was asked for if one was.
pub fn first_game(options: &GameOptions) -> Recording<GameBox> {
    let has_played =
        RECENT.games().iter().any(|(_, code)| Replay::<GameBox>::seed_of(code).is_ok());
    if !has_played && stored_best(&options.combination()) == 0 {
        return welcoming_game(options);
    }
    deal_until(options, suits_first_screen)
}

pub fn welcoming_game(options: &GameOptions) -> Recording<GameBox> {
    deal_until(options, is_welcoming)
}

fn deal_until(options: &GameOptions, suits: fn(GameBox) -> bool) -> Recording<GameBox> {
    let tries = if options.seed.is_none() { TRIES } else { 0 };
    for _ in 0..tries {
        let setup = options.deal();
        if suits(GameBox::new(&setup)) {
            return Recording::new(setup);
        }
    }
    Recording::new(options.deal())
}

/// The first screen shows Start before there is a seed, above the middle of the classic board.
/// Food up there would make it jump aside.
fn suits_first_screen(game: GameBox) -> bool {
    let (size, mut food) = (game.board().size(), game.food().cells().iter());
    let is_shown = size == Size::CLASSIC && game.board().walls().is_empty();
    !is_shown || food.next().is_none_or(|first| first.row >= size.height() / 2)
}

/// Whether a snake that nobody steers gets a run-up, eats, and then still has space to go on.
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
