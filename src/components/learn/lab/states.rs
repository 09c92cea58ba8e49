//! The piece that turns a level into a table of states.

use leptos::prelude::*;

use super::Piece;
use super::parts::{finding, read, record, rewindable};
use crate::css_game::Machine;

pub const STATES: Piece = Piece {
    fields: &[("Map", "food: 2,0 0,0 2,2 0,2 1,1\nmax-length: 3\n...\nsc.\n...")],
    run: |inputs| {
        let machine = Machine::explore(&read("Map", &inputs[0])?, 0)
            .map_err(|cause| format!("Map: {cause}"))?;
        let (states, steps) = (machine.states.len(), machine.shortest_win.len());
        let found =
            format!("This level has {states} states. Its shortest win takes {steps} steps.");
        Ok((finding(found), rewindable(&record(machine.setup, machine.shortest_win))?).into_any())
    },
};
