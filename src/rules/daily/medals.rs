//! The scores for bronze, silver and gold on a day's board: what three simulated players get in a good game.

use std::collections::VecDeque;

use super::api::Challenge;
use super::{Kind, Ranked};
use crate::rules::engine::{Game, Random, Status};
use crate::rules::snake::{CellSet, Direction, GameBox, Setup};
use crate::rules::tiles::{self, Mode, Move, Tiles};

/// In Snake, how many turns in 100 each of the three fails to make.
const SLIPS: [u32; 3] = [20, 7, 2];
/// In Tiles, the milliseconds that each of the three usually takes over a tap.
const TAP_MS: [u32; 3] = [400, 290, 210];
/// Each medal takes at least this many points more than the one below, and bronze than nothing.
const LEAST_GAP: u32 = 3;
/// A snake that has not eaten for this many ticks is going round in circles.
const PATIENCE: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

/// The least score for each of [`Medal::ALL`]. Each is higher than the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targets(pub [u32; 3]);

impl Targets {
    /// The players get other food than the day's, so the targets tell nothing of its seed.
    pub fn of(board: &Challenge) -> Self {
        let scores = match GameBox::setup(board).filter(|_| board.game != Kind::Tiles) {
            Some(setup) => {
                SLIPS.map(|slips| good_score(12, |seed| play_snake(&setup, seed, slips)))
            }
            None => TAP_MS.map(|tap_ms| good_score(3, |seed| play_tiles(seed, tap_ms))),
        };
        let mut least = 0;
        Self(scores.map(|score| {
            least = score.max(least + LEAST_GAP);
            least
        }))
    }

    pub fn medal(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.0[medal as usize])
    }

    /// How far a score has come towards gold, as eight squares. It shows nothing of the board.
    pub fn squares(self, score: u32) -> String {
        let filled =
            (u64::from(score) * 8 / u64::from(self.0[Medal::Gold as usize])).min(8) as usize;
        "🟩".repeat(filled) + &"⬜".repeat(8 - filled)
    }
}

/// The score that one game in three reaches.
fn good_score(games: u32, play: impl Fn(u32) -> u32) -> u32 {
    let mut scores: Vec<_> = (0..games).map(play).collect();
    scores.sort_unstable();
    scores[scores.len() * 2 / 3]
}

/// It takes the shortest way to a food, unless that leads into a space that is too small for it.
/// Now and then it goes straight on when it meant to turn.
fn play_snake(setup: &Setup, seed: u32, slips: u32) -> u32 {
    let (mut game, mut random) =
        (GameBox::new(&Setup { seed, ..setup.clone() }), Random::new(seed));
    let (mut last_meal, mut food, mut steps) = (0, CellSet::default(), Vec::new());
    while game.status() == Status::Running && game.ticks() - last_meal < PATIENCE {
        if food != *game.food().cells() {
            (food, steps) = (game.food().cells().clone(), steps_to_food(&game));
        }
        let (score, straight) = (game.score(), game.snake().head().entered);
        let from = |way| steps[game.board().size().index(game.look(way).ok()?)?];
        let mut ways: Vec<_> = game.safe_moves().collect();
        ways.sort_by_key(|&way| (from(way).unwrap_or(u32::MAX), way != straight));
        let meant = ways.iter().find(|&&way| has_space(&game, way)).or(ways.first()).copied();
        game.step(meant.filter(|_| random.below(100) >= slips).unwrap_or(straight));
        if game.score() > score {
            last_meal = game.ticks();
        }
    }
    game.score()
}

/// Whether a move leaves within reach the tail, or as many free cells as the snake is long.
fn has_space(game: &GameBox, way: Direction) -> bool {
    let (mut taken, mut waiting) = (game.snake().cells().clone(), Vec::from_iter(game.look(way)));
    let mut space = 0;
    while let Some(cell) = waiting.pop().filter(|_| space < game.snake().length()) {
        if cell == game.snake().tail().cell {
            return true;
        }
        if !taken.contains(cell) {
            taken.insert(cell);
            space += 1;
            waiting.extend(Direction::ALL.iter().filter_map(|&way| game.board().next(cell, way)));
        }
    }
    space >= game.snake().length()
}

/// For each cell, the steps to the nearest food, round the walls.
fn steps_to_food(game: &GameBox) -> Vec<Option<u32>> {
    let (board, size) = (game.board(), game.board().size());
    let mut steps = vec![None; size.area()];
    let mut waiting: VecDeque<_> = game.food().cells().iter().map(|cell| (cell, 0)).collect();
    while let Some((cell, count)) = waiting.pop_front() {
        if let Some(place) = size.index(cell).filter(|&place| steps[place].is_none()) {
            steps[place] = Some(count);
            waiting.extend(
                Direction::ALL.iter().filter_map(|&way| Some((board.next(cell, way)?, count + 1))),
            );
        }
    }
    steps
}

/// It never hits a white tile, and loses when the rows outrun it.
fn play_tiles(seed: u32, tap_ms: u32) -> u32 {
    let (mut game, mut random) =
        (Tiles::new(&tiles::Setup::new(Mode::Arcade, seed)), Random::new(seed));
    while game.status() == Status::Running {
        let next = game.rows().find(|row| row.number == game.score());
        game.step(next.map_or(Move::Wait, |row| game.tap_at(row.number, row.black)));
        for _ in 0..tap_ms / 2 + random.below(tap_ms) {
            game.step(Move::Wait);
        }
    }
    game.score()
}
