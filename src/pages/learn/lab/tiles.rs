//! The piece that plays the other game.

use leptos::prelude::*;

use super::Piece;
use super::parts::{expected, finding, seed};
use crate::components::round::Round;
use crate::games::tiles::TilesGame;
use crate::games::tiles::options::read_mode;
use crate::rules::engine::Game;
use crate::rules::tiles::{Setup, Tiles};
use crate::text::{self, fill};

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
