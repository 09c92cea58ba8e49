//! The live piece of each lesson: fields to edit, and what the product's own parts make of them.

mod basics;
mod bugs;
mod creature;
mod demo;
mod form;
mod parts;
mod piece;
mod replays;
mod states;
mod styling;
mod tiles;
mod tree;

use leptos::prelude::*;

use super::bot::BotEditor;
use form::{Lab, PrintedLab};
use piece::Piece;

/// What stands in the slot of the lesson with this slug.
pub fn live_piece(slug: &str) -> AnyView {
    match slug {
        "bot" => view! { <BotEditor /> }.into_any(),
        _ => piece(slug).map(|piece| view! { <Lab slug=slug.to_owned() piece /> }).into_any(),
    }
}

/// The same in the handout.
pub fn printed_piece(slug: &str) -> impl IntoView + use<> {
    piece(slug).map(|piece| view! { <PrintedLab piece /> })
}

fn piece(slug: &str) -> Option<Piece> {
    Some(match slug {
        "the-game" => basics::GAME,
        "objects" => tree::TREE,
        "table" => styling::STYLING,
        "food" => bugs::FOOD,
        "snake" => replays::SNAKE,
        "clock" => basics::CLOCK,
        "input" => bugs::INPUT,
        "collisions" => replays::COLLISIONS,
        "signals" => bugs::SIGNALS,
        "creature" => creature::CREATURE,
        "levels" => basics::LEVEL,
        "seeds" => replays::SEEDS,
        "server" => replays::SERVER,
        "tiles" => tiles::TILES,
        "states" => states::STATES,
        _ => return None,
    })
}
