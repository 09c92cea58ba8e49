//! The snake for a page that is drawn at build time, where `<Snake>`'s effect does not run.

use leptos::prelude::*;

use crate::components::cells::CellSignals;
use crate::components::round::Live;
use crate::components::snake::draw_all;
use crate::rules::snake::GameBox;

#[component]
pub fn StillSnake(live: Live<GameBox>) -> impl IntoView {
    let cells = use_context::<CellSignals>().expect("it is inside a <GameBox>");
    draw_all(cells, live.peek().snake());
}
