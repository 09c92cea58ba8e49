//! `<GameBox>` owns the table. It knows nothing of food or snakes: its children do.

use leptos::prelude::*;

use super::cells::{CellSignals, Contents};
use crate::rules::snake::{Board, Cell, Edges, Size};
use crate::text::{self, say};

// excerpt: table
/// Builds the table once, and keeps the `wall` class on the board's walls.
#[component]
pub fn GameBox(size: Size, board: RwSignal<Board>, children: Children) -> impl IntoView {
    let cells = CellSignals::new(size);
    // Whatever is provided here, <Food> and <Snake> can ask for.
    provide_context(cells);

    // An effect runs once, and again whenever a signal that it has read changes.
    Effect::new(move || {
        cells.report_wake("GameBox");
        let board = board.read();
        for cell in size.cells() {
            cells.set_wall(cell, board.walls().contains(cell));
        }
    });

    let mut rows = Vec::new();
    for row in 0..size.height() {
        rows.push(table_row(cells, row, size.width()));
    }
    let wraps = move || board.read().edges() == Edges::Wrap;
    let style = format!("--columns:{};--rows:{}", size.width(), size.height());
    view! {
        <div class="field" class:wrap=wraps style=style>
            // The roles are spelled out because the styles change the table's display.
            <table class="board" role="table" aria-label=say(text::BOARD)>
                <tbody role="rowgroup">{rows}</tbody>
            </table>
            {children()}
        </div>
    }
}

fn table_row(cells: CellSignals, row: u8, width: u8) -> impl IntoView {
    let mut table_cells = Vec::new();
    for column in 0..width {
        table_cells.push(table_cell(cells.signal(Cell::new(column, row))));
    }
    view! { <tr role="row">{table_cells}</tr> }
}

// excerpt: cell
/// Each closure reads one cell's signal, so it runs again only when that cell changes.
fn table_cell(contents: RwSignal<Contents>) -> impl IntoView {
    let class = move || contents.get().class();
    let label = move || contents.get().label();
    view! { <td role="cell" class=class aria-label=label></td> }
}
