//! Small pictures that lie over one cell each. The styles draw them, and play them once.

use leptos::prelude::*;

use crate::components::round::Live;
use crate::rules::engine::{Game, Status};
use crate::rules::snake::{Cell, Event, GameBox, Node};

/// Marks what last happened: a meal, a crash, or nothing yet.
#[component]
pub fn Moment(live: Live<GameBox>) -> impl IntoView {
    // With the score, two meals in one cell still differ.
    let moment = Memo::new(move |before: Option<&(&'static str, Node, u32)>| {
        let (event, game) = (live.event.get_untracked(), live.at_milestones());
        let head = game.snake().head();
        let (kind, node) = match (game.ending(), event, before) {
            (Some(ending), ..) if game.status() == Status::Over => {
                ("crash", Node { entered: ending.blow().unwrap_or(head.entered), ..head })
            }
            // A mode may since have moved the head.
            (_, Some(Event::Ate { head: cell, .. }), _) => ("meal", Node { cell, ..head }),
            // A meal's picture lasts longer than a tick.
            (_, Some(_), Some(&before)) if before.2 == game.score() => return before,
            _ => ("waiting", head),
        };
        (kind, node, game.score())
    });
    move || {
        let (kind, node, _) = moment.get();
        // Leptos reuses the elements of a plain view, but never those that a closure made.
        // A new element plays its animation from the start.
        move || view! { <Sprite kind node /> }
    }
}

/// Lies on the node's cell. `--way` is the way that the node came, for what should turn with it.
#[component]
pub fn Sprite(kind: &'static str, node: Node) -> impl IntoView {
    let style = format!("{};--way:{}deg", on(node.cell), node.entered as u16 * 90);
    view! { <div class=["sprite ", kind].concat() style=style aria-hidden="true"><i></i><b></b></div> }
}

/// The style that moves a `.sprite` onto `cell`.
pub fn on(Cell { column, row }: Cell) -> String {
    format!("transform:translate({column}00%,{row}00%)")
}
