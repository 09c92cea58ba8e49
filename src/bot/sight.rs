//! The game as a bot sees it: one JSON object a tick.

use serde::Serialize;

use crate::engine::Game;
use crate::snake::{Cell, Edges, GameBox};

#[derive(Serialize)]
struct Sight {
    tick: u32,
    score: u32,
    width: u8,
    height: u8,
    edges: &'static str,
    /// Head first.
    snake: Vec<[u8; 2]>,
    foods: Vec<[u8; 2]>,
    walls: Vec<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    poison: Option<[u8; 2]>,
    /// Each is two of the foods.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[[u8; 2]; 2]>,
}

pub fn sight(game: &GameBox) -> String {
    let (board, pair) = (game.board(), |cell: Cell| [cell.column, cell.row]);
    let sight = Sight {
        tick: game.ticks(),
        score: game.score(),
        width: board.size().width(),
        height: board.size().height(),
        edges: if board.edges() == Edges::Wrap { "wrap" } else { "wall" },
        snake: game.snake().nodes().map(|node| pair(node.cell)).collect(),
        foods: game.food().cells().iter().map(pair).collect(),
        walls: board.walls().iter().map(pair).collect(),
        poison: board.poison().map(pair),
        portals: game.twists().pairs.iter().map(|portal| portal.cells.map(pair)).collect(),
    };
    serde_json::to_string(&sight).unwrap_or_default()
}
