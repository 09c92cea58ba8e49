//! A running duel in words, for screen readers.

use super::Players;
use crate::rules::duel::{Duel, Side};
use crate::rules::engine::Game;
use crate::rules::snake::Cell;
use crate::text::{self, direction_name, fill, say};

/// On the clock there is time only for the lengths, the food and the walls. People count from 1.
pub fn describe(duel: &Duel, players: &Players) -> String {
    let place =
        |phrase, cell: Cell, way| fill(phrase, &[&(cell.column + 1), &(cell.row + 1), &way]);
    let mut parts = Vec::new();
    match (duel.warning(), duel.tick_ms()) {
        (Some(warning), None) => parts.push(fill(text::WALLS_CLOSE_IN, &[&warning.moves_left])),
        (Some(_), Some(_)) => parts.push(say(text::WALLS_CLOSE).to_owned()),
        (None, _) => {}
    }
    for side in Side::BOTH {
        let snake = duel.snake(side);
        parts.push(fill(text::IS_LONG, &[&players.names[side], &snake.length()]));
        if duel.tick_ms().is_none() {
            let open: Vec<_> = duel.open_ways(side).map(direction_name).collect();
            parts.push(place(text::HEAD_AT, snake.head().cell, direction_name(duel.way(side))));
            parts.push(if open.is_empty() {
                say(text::TRAPPED).to_owned()
            } else {
                fill(text::OPEN_WAYS, &[&open.join(", ")])
            });
        }
    }
    parts.extend(duel.food().iter().map(|food| place(text::FOOD_AT, food, "")));
    parts.join(" ")
}
