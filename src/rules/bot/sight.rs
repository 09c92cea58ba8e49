//! The game as a bot sees it: one JSON object a tick.

use serde::Serialize;

use crate::rules::duel::{Duel, Side};
use crate::rules::engine::Game;
use crate::rules::snake::{Board, Cell, CellSet, Edges, GameBox, Snake};

type Pair = [u8; 2];

/// What classic Snake does not have is left out.
#[derive(Default, Serialize)]
struct Sight {
    tick: u32,
    score: u32,
    width: u8,
    height: u8,
    edges: &'static str,
    /// Head first.
    snake: Vec<Pair>,
    foods: Vec<Pair>,
    walls: Vec<Pair>,
    /// The names of those that are on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    modes: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    poison: Option<Pair>,
    /// Each is two of the foods.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Pair; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rival: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closing: Option<Closing>,
}

#[derive(Serialize)]
struct Closing {
    ring: u32,
    moves_left: u32,
}

impl Sight {
    fn of(board: &Board, snake: &Snake, foods: &CellSet) -> Self {
        Self {
            width: board.size().width(),
            height: board.size().height(),
            edges: if board.edges() == Edges::Wrap { "wrap" } else { "wall" },
            snake: body(snake),
            foods: foods.iter().map(pair).collect(),
            walls: board.walls().iter().map(pair).collect(),
            poison: board.poison().map(pair),
            ..Self::default()
        }
    }
}

pub fn sight(game: &GameBox) -> String {
    let switched_on = game.modes().unusual().filter(|&(_, value)| value == "on");
    let sight = Sight {
        tick: game.ticks(),
        score: game.score(),
        modes: switched_on.map(|(name, _)| name).collect(),
        portals: game.twists().pairs.iter().map(|portal| portal.cells.map(pair)).collect(),
        ..Sight::of(game.board(), game.snake(), game.food().cells())
    };
    serde_json::to_string(&sight).unwrap_or_default()
}

/// A duel from one side, so that a bot for Snake can play it as it is.
pub fn duel_sight(duel: &Duel, side: Side) -> String {
    let sight = Sight {
        tick: duel.ticks(),
        score: duel.meals(side),
        rival: body(duel.snake(side.other())),
        closing: duel
            .warning()
            .map(|next| Closing { ring: next.ring, moves_left: next.moves_left }),
        ..Sight::of(duel.board(), duel.snake(side), duel.food())
    };
    serde_json::to_string(&sight).unwrap_or_default()
}

fn body(snake: &Snake) -> Vec<Pair> {
    snake.nodes().map(|node| pair(node.cell)).collect()
}

fn pair(cell: Cell) -> Pair {
    [cell.column, cell.row]
}
