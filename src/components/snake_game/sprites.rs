//! Pictures that lie over one cell each. They move by transform alone, which needs no layout.

use leptos::prelude::*;

use crate::browser::animation::Motion;
use crate::components::Signals;
use crate::snake::{Cell, Node};

/// The snake's face and the tip of its tail. Only the two ends are seen to move, so only they glide.
#[component]
pub fn Ends(signals: Signals) -> impl IntoView {
    let body = signals.snake;
    let head = Signal::derive(move || body.read().snake.head());
    let tail = Signal::derive(move || body.read().snake.tail());
    let has_tail = Memo::new(move |_| body.read().snake.length() > 1);
    view! {
        {move || has_tail.get().then(|| view! { <Sprite kind="snake-tail" node=tail /> })}
        <Sprite kind="snake-head" node=head />
    }
}

/// Lies on the node's cell, turned the way that the node came.
#[component]
pub fn Sprite(kind: &'static str, node: Signal<Node>) -> impl IntoView {
    let place = move || {
        let Node { cell, entered } = node.get();
        format!("{} rotate({}deg)", on(cell), entered as u16 * 90)
    };
    // The first move starts the glide, and each later one rewinds it.
    let (glide, mut last, mut class) = (Motion::new(), node.get_untracked().cell, "");
    let class = move || {
        if std::mem::replace(&mut last, node.get().cell) != last {
            class = "glide";
            glide.rewind();
        }
        class
    };
    view! {
        <div class=["sprite ", kind].concat() style=place>
            <i class=class on:animationstart=move |event| glide.started(&event)></i>
        </div>
    }
}

/// The style that moves a `.sprite` onto `cell`.
pub fn on(Cell { column, row }: Cell) -> String {
    format!("transform:translate({column}00%,{row}00%)")
}
