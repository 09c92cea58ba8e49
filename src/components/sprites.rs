//! A picture that lies over one cell. It moves by transform alone, which needs no layout.

use leptos::prelude::*;

use crate::snake::{Cell, Node};

/// Lies on the node's cell, turned the way that the node came.
#[component]
pub fn Sprite(kind: &'static str, node: Signal<Node>) -> impl IntoView {
    let style = move || {
        let Node { cell, entered } = node.get();
        let (column, row, angle) = (cell.column, cell.row, entered as u16 * 90);
        format!("transform:translate({column}00%,{row}00%) rotate({angle}deg)")
    };
    // A CSS animation starts again when its name changes, so two names take turns.
    let glide = Memo::new(move |before: Option<&(Cell, &'static str)>| {
        let cell = node.get().cell;
        match before {
            None => (cell, ""),
            Some(&(last, class)) if last == cell => (cell, class),
            Some((_, " moved")) => (cell, " moved odd"),
            Some(_) => (cell, " moved"),
        }
    });
    let class = move || ["sprite ", kind, glide.get().1].concat();
    view! { <div class=class style=style></div> }
}
