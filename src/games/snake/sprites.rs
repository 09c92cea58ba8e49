//! Small pictures that lie over one cell each. The styles draw them, and play them once.

use leptos::prelude::*;

use crate::components::creature::degrees;
use crate::components::round::Live;
use crate::rules::engine::{Game, Status};
use crate::rules::snake::{Cell, Event, GameBox, Node};

/// Marks the last meal, or the crash.
#[component]
pub fn Moment(live: Live<GameBox>) -> impl IntoView {
    // With the score, two meals in one cell still differ.
    let moment = Memo::new(move |before: Option<&Option<(&'static str, Node, u32)>>| {
        let (event, game) = (live.event.get_untracked(), live.at_milestones());
        let head = game.snake().head();
        let (kind, node) = match (game.ending(), event) {
            (Some(ending), _) if game.status() == Status::Over => {
                ("crash", Node { entered: ending.blow().unwrap_or(head.entered), ..head })
            }
            // A mode may since have moved the head.
            (_, Some(Event::Ate { head: cell, entered, .. })) => ("meal", Node { cell, entered }),
            // A meal's picture lasts longer than a tick.
            (_, Some(_)) => return *before?,
            (_, None) => return None,
        };
        Some((kind, node, game.score()))
    });
    move || {
        let (kind, node, _) = moment.get()?;
        // Leptos reuses the elements of a plain view, but never those that a closure made.
        // A new element plays its animation from the start.
        Some(move || view! { <Sprite kind node /> })
    }
}

/// Lies on the node's cell. The styles are told the way that the node came, as an angle and as a step.
#[component]
pub fn Sprite(kind: &'static str, node: Node) -> impl IntoView {
    let (across, down) = node.entered.offset();
    let way = degrees(node.entered);
    let style = format!("{};--way:{way}deg;--across:{across};--down:{down}", on(node.cell));
    view! { <div class=format!("sprite {kind}") style=style aria-hidden="true"><i></i><b></b></div> }
}

/// The style that moves a `.sprite` onto `cell`.
pub fn on(Cell { column, row }: Cell) -> String {
    format!("transform:translate({column}00%,{row}00%)")
}
