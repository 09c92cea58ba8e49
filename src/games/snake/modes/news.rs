//! What the modes have done, in words for a screen reader.

use crate::rules::snake::{Cell, GameBox};
use crate::text::{self, Phrase};

/// Sentences, each with the cell that it is about.
pub fn news(game: &GameBox) -> Vec<(Phrase, Cell)> {
    let (twists, head) = (game.twists(), game.snake().head().cell);
    let mut news = Vec::new();
    for &mode in &twists.acted {
        news.extend(match mode {
            "portals" => Some((text::CAME_OUT_AT, head)),
            "flip" => Some((text::TURNED_ROUND, head)),
            "runaway" => Some((text::FOOD_RAN, head)),
            "bricks" => twists.bricks.last().map(|&brick| (text::BRICK_AT, brick)),
            "dark" => Some((text::LIGHT_WIDENS, head)),
            _ => None,
        });
    }
    news.extend(game.board().poison().map(|poison| (text::POISON_AT, poison)));
    news
}
