//! The piece that turns a level into a table of states.

use leptos::prelude::*;

use super::Piece;
use super::parts::{fault, finding, map, record, rewindable};
use crate::rules::css_game::{CompileError, Machine};
use crate::text::{self, fill, say};

pub const STATES: Piece = Piece {
    fields: &[(text::MAP, "food: 2,0 0,0 2,2 0,2 1,1\nmax-length: 3\n...\nsc.\n...")],
    run: |inputs| {
        let machine = Machine::explore(&map(&inputs[0])?, 0).map_err(|error| match error {
            CompileError::Unwinnable => fault(text::MAP, say(text::CANNOT_BE_WON)),
            _ => fault(text::MAP, say(text::TOO_MANY_STATES)),
        })?;
        let found = fill(text::STATES_FOUND, &[&machine.states.len(), &machine.shortest_win.len()]);
        Ok((finding(found), rewindable(&record(machine.setup, machine.shortest_win))?).into_any())
    },
    challenge: None,
};
