//! The piece that lists the classes of each node, beside the creature that they make.

use leptos::prelude::*;

use super::parts::{map, moves, record, timeline};
use super::piece::Piece;
use crate::components::creature;
use crate::components::round::Live;
use crate::pages::replays::{Viewer, use_playback};
use crate::rules::snake::{GameBox, Setup};
use crate::text;

pub const MAP: &str = "food: 0,4\n.....\nsssc.\n....f\n.....\n.....";

pub const CREATURE: Piece = Piece {
    fields: &[(text::MOVES, "RDDLLU")],
    run: |inputs| {
        let setup = Setup::new(map(MAP)?, 1);
        let playback = use_playback(timeline(&record(setup, moves(&inputs[0])?))?);
        let list =
            view! { <ol class="finding" translate="no">{move || classes(playback.live)}</ol> };
        Ok((view! { <Viewer playback /> }, list).into_any())
    },
    challenge: None,
};

fn classes(live: Live<GameBox>) -> impl IntoView {
    let (game, pieces) = (live.game(), live.signals.core.snake.read_only());
    let line = |piece: creature::Piece| view! { <li><code>{format!("node{}", piece.classes())}</code></li> };
    game.snake().nodes().filter_map(|node| pieces.get(node.cell)).map(line).collect_view()
}
