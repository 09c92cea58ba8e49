//! `<Snake>` marks the cells of the body, in the `<GameBox>` around it.

use leptos::prelude::*;

use super::cells::{CellSignals, Joints};
// `rules::Snake` is the struct in `src/rules/snake/`, and `Snake` alone is the component below.
use crate::rules::snake::{self as rules, Cell};

/// What the `snake` signal holds.
pub struct Body {
    pub snake: rules::Snake,
    pub last_change: Change,
    /// Goes up by one with each change.
    pub version: u64,
}

pub enum Change {
    /// The snake took one step, and its tail left this cell, unless it grew.
    Step { vacated: Option<Cell> },
    /// It is another snake altogether: a game was loaded, or a replay wound on.
    Jump,
}

// excerpt: snake
/// Keeps the `node` class on exactly the snake's cells, and `head` on the first.
#[component]
pub fn Snake(snake: RwSignal<Body>) -> impl IntoView {
    let cells = use_context::<CellSignals>().expect("it is inside a <GameBox>");

    // An effect is handed what it returned last time: here, the version that it drew.
    Effect::new(move |drawn: Option<u64>| {
        cells.report_wake("Snake");
        let body = snake.read();
        // After two changes in quick succession an effect runs only once, so it can miss one.
        let missed_nothing = drawn == Some(body.version - 1);
        match body.last_change {
            Change::Step { vacated } if missed_nothing => draw_step(cells, &body.snake, vacated),
            _ => draw_all(cells, &body.snake),
        }
        body.version
    });

    // Like <Food>, it has no elements of its own.
}

// excerpt: draw-step
/// A step changes at most four cells, however long the snake is.
fn draw_step(cells: CellSignals, snake: &rules::Snake, vacated: Option<Cell>) {
    if let Some(cell) = vacated {
        cells.set_node(cell, None);
    }
    draw_node(cells, snake, 0); // The head.
    if snake.length() > 1 {
        draw_node(cells, snake, 1); // The neck.
        draw_node(cells, snake, snake.length() - 1); // The tail.
    }
}

pub(crate) fn draw_all(cells: CellSignals, snake: &rules::Snake) {
    for cell in cells.size().cells() {
        if !snake.cells().contains(cell) {
            cells.set_node(cell, None);
        }
    }
    for index in 0..snake.length() {
        draw_node(cells, snake, index);
    }
}

/// A node is joined to the one before it and the one after it, where there is one.
fn draw_node(cells: CellSignals, snake: &rules::Snake, index: usize) {
    let node = snake.node(index);
    let mut joints = Joints { front: None, back: None };
    if index > 0 {
        joints.front = Some(snake.node(index - 1).entered);
    }
    if index + 1 < snake.length() {
        joints.back = Some(node.entered.opposite());
    }
    cells.set_node(node.cell, Some(joints));
}
