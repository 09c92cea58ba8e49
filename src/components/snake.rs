//! `<Snake>` marks the cells of the body in the `<GameBox>` around it.

use leptos::prelude::*;

use super::Cells;
use super::cells::Part;
use super::sprites::Sprite;
use crate::snake::{self as rules, CellSet};

// excerpt: snake
/// Keeps the `node` class on exactly the snake's cells, and `head` on the first.
#[component]
pub fn Snake(snake: Memo<rules::Snake>) -> impl IntoView {
    let cells = expect_context::<Cells>();
    Effect::new(move |before: Option<CellSet>| {
        let snake = snake.read();
        for left in before.unwrap_or_default().without(snake.cells()).iter() {
            cells.mark(left, |marks| marks.node = None);
        }
        // The middle of the body keeps its shape, so only cells near the ends wake.
        let mut front = None;
        for node in snake.nodes() {
            let back = (node != snake.tail()).then(|| node.entered.opposite());
            cells.mark(node.cell, |marks| marks.node = Some(Part { front, back }));
            front = Some(node.entered);
        }
        snake.cells().clone()
    });
    // Only the two ends are seen to move, so only they glide.
    let head = Signal::derive(move || snake.read().head());
    let tail = Signal::derive(move || snake.read().tail());
    let has_tail = Memo::new(move |_| snake.read().length() > 1);
    view! {
        {move || has_tail.get().then(|| view! { <Sprite kind="snake-tail" node=tail /> })}
        <Sprite kind="snake-head" node=head />
    }
}
