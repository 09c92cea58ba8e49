//! Suggests a level's `par` by playing it many times as a person might, and prints a quick win.
//!
//! `cargo run --release --no-default-features --example par -- FILE`

use std::collections::VecDeque;
use std::error::Error;
use std::{env, fs};

use gamebox::engine::{Game, Random, Recording, Status};
use gamebox::snake::{Cell, Direction, GameBox, Level, Pilot, Setup, Size, fly, write_moves};

const SIDE: usize = Size::MAX as usize;
const GAMES: u32 = 200;
const LONGEST_GAME: u32 = 1500;

/// Heads for the nearest food with few turns. It sees only what a player would.
struct Player {
    random: Random,
    /// How many turns in 100 come a tick late, if that is not fatal.
    late: u32,
    /// How many turns in 100 come a tick late, whatever follows.
    careless: u32,
}

impl Pilot for Player {
    fn steer(&mut self, game: &GameBox) -> Direction {
        let straight = game.snake().head().entered;
        let rank = |&way: &Direction| {
            let (to_food, space) = survey(game, game.look(way).ok()?);
            let lack = game.snake().length().saturating_sub(space);
            Some((lack, to_food, way != straight, self.random.below(100)))
        };
        let best = game.safe_moves().min_by_key(rank).unwrap_or(straight);
        let can_wait =
            game.look(straight).is_ok_and(|cell| survey(game, cell).1 >= game.snake().length());
        let risk = if can_wait { self.late } else { self.careless };
        if self.random.below(100) < risk { straight } else { best }
    }
}

/// From a cell: the steps to the nearest food, and the number of cells within reach.
fn survey(game: &GameBox, start: Cell) -> (u32, usize) {
    let place = |cell: Cell| usize::from(cell.row) * SIDE + usize::from(cell.column);
    let (mut is_seen, mut waiting) = ([false; SIDE * SIDE], VecDeque::from([(start, 0)]));
    is_seen[place(start)] = true;
    let mut space = 1;
    let mut to_food = u32::MAX;
    while let Some((from, steps)) = waiting.pop_front() {
        if game.food().cells().contains(from) {
            to_food = to_food.min(steps);
        }
        for cell in Direction::ALL.iter().filter_map(|&way| game.board().next(from, way)) {
            let is_open = !game.snake().cells().contains(cell) || cell == game.snake().tail().cell;
            if is_open && !is_seen[place(cell)] {
                is_seen[place(cell)] = true;
                space += 1;
                waiting.push_back((cell, steps + 1));
            }
        }
    }
    (to_food, space)
}

/// The games that such a player wins, quickest first.
fn wins(setup: &Setup, late: u32, careless: u32) -> Vec<Recording<GameBox>> {
    let play = |seed| {
        let mut player = Player { random: Random::new(seed), late, careless };
        fly(setup.clone(), &mut player, LONGEST_GAME)
    };
    let mut wins: Vec<_> = (0..GAMES).map(play).collect();
    wins.retain(|played| played.game().status() == Status::Won);
    wins.sort_by_key(|played| played.game().ticks());
    wins
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("name a level file")?;
    let level = Level::from_bytes(&fs::read(file)?).map_err(|error| error.to_string())?;
    let setup = Setup::new(level.clone(), level.seed().unwrap_or(0));

    let (sharp, slow) = (wins(&setup, 0, 0), wins(&setup, 30, 0));
    let (Some(best), Some(usual)) = (sharp.first(), slow.get(slow.len() * 3 / 4)) else {
        return Err("no game was won; does the level have a goal?".into());
    };
    let fast = usual.game().ticks().max(best.game().ticks() * 5 / 4).next_multiple_of(5);
    println!("par: {fast} {}", (fast * 7 / 5).next_multiple_of(5));
    println!("A careless player wins {} of {GAMES} games.", wins(&setup, 30, 10).len());
    println!("A win in {} ticks:\n{}", best.game().ticks(), write_moves(best.replay().moves()));
    Ok(())
}
