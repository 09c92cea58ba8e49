//! Pieces that show the game and its parts.

use leptos::prelude::*;

use super::Piece;
use super::parts::{expected, fault, finding, map, playable, read};
use crate::browser::address::Query;
use crate::browser::fresh_seed;
use crate::components::round::Playable;
use crate::components::settings::levels::read_with_levels;
use crate::components::settings::options::names;
use crate::pages::watch::Autopilot;
use crate::rules::snake::{GameBox, Setup, Speed};
use crate::text::{self, fill, say};

pub const GAME: Piece = Piece {
    fields: &[(text::OPTIONS, "size=8x8&speed=220&edges=wall")],
    run: |inputs| {
        let query = Query::parse(inputs[0].trim());
        let known: Vec<_> = names().collect();
        if let Some((name, _)) = query.pairs().find(|(name, _)| !known.contains(name)) {
            return Err(fault(text::OPTIONS, &fill(text::NONE_OF, &[&name, &known.join(", ")])));
        }
        let options = read_with_levels(&query);
        if let Some(bad) = options.refusals.first() {
            return Err(expected(text::OPTIONS, &format!("{} = {}", bad.name, bad.expected)));
        }
        let found = finding(GameBox::describe(&options.game.deal()));
        Ok((found, playable(move || options.game.deal())).into_any())
    },
    challenge: None,
};

pub const CLOCK: Piece = Piece {
    fields: &[(text::SPEED, "400")],
    run: |inputs| {
        let speed: Speed = read(text::SPEED, &inputs[0])?;
        let millis = speed.millis().ok_or_else(|| fault(text::SPEED, say(text::NO_CLOCK)))?;
        let mut options = read_with_levels(&Query::parse("size=6x6")).game;
        options.speed = speed;
        let found = fill(text::TICKS_A_MINUTE, &[&millis, &(60_000 / millis)]);
        Ok((finding(found), view! { <Autopilot options /> }).into_any())
    },
    challenge: None,
};

pub const LEVEL: Piece = Piece {
    fields: &[(
        text::MAP,
        "edges: wrap\nxxx...xxx\nx.......x\n...p.....\n.........\nx.......x\nxxx...xxx",
    )],
    run: |inputs| {
        let level = map(&inputs[0])?;
        let found = fill(text::LEVEL_FACTS, &[&level.size(), &level.walls().len(), &level.start()]);
        Ok((finding(found), playable(move || Setup::new(level.clone(), fresh_seed()))).into_any())
    },
    challenge: None,
};
