//! A picture that lies over one cell. It moves by transform alone, which needs no layout.

use leptos::prelude::*;

use crate::snake::{Cell, Node};

/// Lies on the node's cell, turned the way that the node came.
#[component]
pub fn Sprite(kind: &'static str, node: Signal<Node>) -> impl IntoView {
    let place = move || {
        let Node { cell, entered } = node.get();
        format!("{} rotate({}deg)", on(cell), entered as u16 * 90)
    };
    // A CSS animation starts again when its name changes, so two names take turns.
    let (mut last, mut name) = (node.get_untracked().cell, "");
    let glide = move || {
        if std::mem::replace(&mut last, node.get().cell) != last {
            name = if name == "glide" { "glide-again" } else { "glide" };
        }
        name
    };
    view! { <div class=["sprite ", kind].concat() style=place><i class=glide></i></div> }
}

/// The style that moves a `.sprite` onto `cell`.
pub fn on(Cell { column, row }: Cell) -> String {
    format!("transform:translate({column}00%,{row}00%)")
}
