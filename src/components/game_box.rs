//! `<GameBox>` owns the table. It knows nothing of food or snakes: its children do.

use leptos::prelude::*;

use super::text::{self, say};
use super::{Cells, Food, Marks, Snake};
use crate::snake::{self as rules, Board};

// excerpt: scene
/// A whole game, drawn: three signals, and a component for each.
#[component]
pub fn Scene(
    #[prop(into)] game: Signal<rules::GameBox>,
    /// Anything to lay over the board.
    #[prop(optional, into)]
    over: ViewFn,
) -> impl IntoView {
    // A memo wakes its readers only when its value changes, so a tick
    // that eats nothing never wakes <Food>, and no tick wakes the table.
    let board = Memo::new(move |_| game.read().board().clone());
    let food = Memo::new(move |_| game.read().food().clone());
    let snake = Memo::new(move |_| game.read().snake().clone());
    view! {
        <GameBox board>
            <Food food />
            <Snake snake />
            {over.run()}
        </GameBox>
    }
}

// excerpt: table
/// Renders the table, and hands its cells to `children` through context.
#[component]
pub fn GameBox(
    board: Memo<Board>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    move || {
        let board = board.get();
        let cells = Cells::new(&board);
        let rows = cells.rows().map(row).collect_view();
        provide_context(cells);
        let size = board.size();
        view! {
            <div
                class="field"
                class:wrap=board.edges() == rules::Edges::Wrap
                style=format!("--columns:{};--rows:{}", size.width(), size.height())
            >
                // The roles are spelled out because the styles change the table's display.
                <table class="board" role="table" aria-label=say(text::BOARD)>
                    <tbody role="rowgroup">{rows}</tbody>
                </table>
                {untrack(|| children.as_ref().map(|children| children()))}
            </div>
        }
    }
}

fn row(cells: &[ArcRwSignal<Marks>]) -> impl IntoView + use<> {
    view! { <tr role="row">{cells.iter().map(cell).collect_view()}</tr> }
}

// excerpt: cell
/// Each closure reads one cell's signal, so it runs again only when that cell changes.
fn cell(marks: &ArcRwSignal<Marks>) -> impl IntoView + use<> {
    let marks = ReadSignal::from(marks.read_only());
    let class = move || marks.get().class();
    let label = move || marks.get().label().map(say);
    view! { <td role="cell" class=class aria-label=label></td> }
}
