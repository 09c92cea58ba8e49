//! The piece that plays the other game.

use leptos::prelude::*;

use super::Piece;
use super::parts::{finding, seed};
use crate::components::round::Round;
use crate::components::tiles_game::{TilesGame, read_mode};
use crate::engine::Recording;
use crate::tiles::{Setup, Tiles};

pub const TILES: Piece = Piece {
    fields: &[("Mode", "zen"), ("Seed", "42")],
    run: |inputs| {
        let (mode, complaint) = read_mode(Some(inputs[0].trim()));
        complaint.map_or(Ok(()), |_| Err("Mode: expected arcade, classic or zen"))?;
        let setup = Setup::new(mode, seed(&inputs[1])?);
        let deal = move || Recording::<Tiles>::new(setup);
        let columns: Vec<_> = deal().game().rows().map(|row| row.black.to_string()).collect();
        let found = format!(
            "In {} the first black tiles are in columns {}.",
            mode.name(),
            columns.join(", ")
        );
        Ok((finding(found), view! { <TilesGame round=Round::new(deal()).then(deal) /> }).into_any())
    },
};
