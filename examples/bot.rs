//! A pilot of your own. Run it with `cargo run --no-default-features --example bot`.

use gamebox::engine::Game;
use gamebox::snake::{Direction, GameBox, Level, Pilot, Setup, Size, fly};

/// Lines up with the food's column first, then with its row.
struct ColumnFirst;

impl Pilot for ColumnFirst {
    fn steer(&mut self, game: &GameBox) -> Direction {
        let food = game.food().cells().iter().next();
        let gap = |&way: &Direction| {
            let (cell, food) = (game.look(way).ok()?, food?);
            Some((cell.column.abs_diff(food.column), cell.row.abs_diff(food.row)))
        };
        game.safe_moves().min_by_key(gap).unwrap_or(Direction::Up)
    }
}

fn main() {
    let flight = fly(Setup::new(Level::open(Size::CLASSIC), 7), &mut ColumnFirst, 10_000);
    let game = flight.game();
    println!("{game}Score {} after {} ticks.", game.score(), game.ticks());
    println!("Watch it at #/replay/{}", flight.replay().to_code());
}
