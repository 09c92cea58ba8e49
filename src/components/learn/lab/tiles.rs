//! The piece that plays the other game.

use leptos::prelude::*;

use super::Piece;
use super::parts::{expected, finding, seed};
use crate::components::round::Round;
use crate::components::tiles_game::TilesGame;
use crate::components::tiles_game::options::read_mode;
use crate::engine::Game;
use crate::text::{self, fill};
use crate::tiles::{Setup, Tiles};

pub const TILES: Piece = Piece {
    fields: &[(text::MODE, "zen"), (text::SEED, "42")],
    run: |inputs| {
        let mode = read_mode(inputs[0].trim()).map_err(|known| expected(text::MODE, &known))?;
        let setup = Setup::new(mode, seed(&inputs[1])?);
        let columns: Vec<_> = Tiles::new(&setup).rows().map(|row| row.black.to_string()).collect();
        let found = fill(text::FIRST_TILES, &[&mode.name(), &columns.join(", ")]);
        Ok((finding(found), view! { <TilesGame round=Round::dealt(move || setup) /> }).into_any())
    },
    challenge: None,
};
