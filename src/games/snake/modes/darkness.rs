//! The dark that lies over the board. The styles cut a hole in it at the head, and let food glimmer.

use leptos::prelude::*;

use crate::components::round::Live;
use crate::rules::snake::{Cell, GameBox};

#[component]
pub fn Darkness(live: Live<GameBox>) -> impl IntoView {
    let mut before = live.peek().snake().head().cell;
    let style = move || {
        // In daylight no tick need wake this.
        let Some(light) = live.peek().twists().light else { return String::new() };
        let game = live.game();
        let head = game.snake().head().cell;
        let glides = u8::from(head.steps_to(before) <= 1);
        before = head;
        let mut style = format!(
            "--x:{};--y:{};--reach:{light};--glides:{glides};--glimmers:0 0 #0000",
            head.column, head.row
        );
        for Cell { column, row } in game.food().cells().iter() {
            style += &format!(",calc({column}*var(--cell)) calc({row}*var(--cell)) var(--halo)");
        }
        style
    };
    view! { <div class="darkness" style=style></div> }
}
