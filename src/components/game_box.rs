//! `<GameBox>` lays out the table. Each cell is drawn by whichever object is in it.

use leptos::prelude::*;

use super::cells::ReadCells;
use super::creature::Piece;
use super::food::Food;
use super::snake::Snake;
use crate::rules::snake::{Cell, Size};
use crate::text::{self, say};

/// What the board has in a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ground {
    #[default]
    Floor,
    Wall,
}

// excerpt: table
#[component]
pub fn GameBox(
    size: Size,
    board: ReadCells<Ground>,
    #[prop(optional)] food: ReadCells<bool>,
    #[prop(optional)] snake: ReadCells<Option<Piece>>,
    /// Lets a game add kinds of cell. Where it returns a `<td>`, that is the cell.
    #[prop(optional_no_strip)]
    special: Option<Callback<Cell, Option<AnyView>>>,
    /// Anything to lay over the table.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let mut rows = Vec::new();
    for row in 0..size.height() {
        let mut cells = Vec::new();
        for column in 0..size.width() {
            let cell = Cell::new(column, row);
            // Each cell is a closure, which runs again when a signal that it read changes.
            cells.push(move || {
                if let Some(special) = special
                    && let Some(view) = special.run(cell)
                {
                    return view;
                }
                cell_view(cell, board, food, snake)
            });
        }
        rows.push(view! { <tr role="row">{cells}</tr> });
    }
    view! {
        <div class="field" style=format!("--columns:{};--rows:{}", size.width(), size.height())>
            // The roles are spelled out because the styles change the table's display.
            <table class="board" role="table" aria-label=say(text::BOARD)>
                <tbody role="rowgroup">{rows}</tbody>
            </table>
            {children.map(|children| children())}
        </div>
    }
}

// excerpt: cell
/// It reads only this cell's signals, so a change in another cell does not wake it.
fn cell_view(
    cell: Cell,
    board: ReadCells<Ground>,
    food: ReadCells<bool>,
    snake: ReadCells<Option<Piece>>,
) -> AnyView {
    if let Some(piece) = snake.get(cell) {
        view! { <Snake piece /> }.into_any()
    } else if food.get(cell) {
        view! { <Food /> }.into_any()
    } else if board.get(cell) == Ground::Wall {
        view! { <td role="cell" class="wall" aria-label=say(text::CELL_WALL)></td> }.into_any()
    } else {
        view! { <td role="cell"></td> }.into_any()
    }
}
