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

use super::bot::{BotEditor, bot_goals};
use form::{Lab, PrintedLab, printed_task};
use piece::Piece;

/// What stands in the slot of the lesson with this slug.
pub fn live_piece(slug: &str) -> AnyView {
    match slug {
        "bot" => view! { <BotEditor /> }.into_any(),
        _ => piece(slug).map(|piece| view! { <Lab slug=slug.to_owned() piece /> }).into_any(),
    }
}

/// The same in the handout.
pub fn printed_piece(slug: &str) -> AnyView {
    // On a screen these maps are pictures, since no field holds them.
    let map = match slug {
        "bot" => return bot_goals().map(printed_task).into_any(),
        "snake" => Some(replays::THREE_FOODS.into()),
        "input" => Some(bugs::INPUT_MAP.into()),
        "creature" => Some(creature::MAP.into()),
        "server" => replays::server_map(),
        _ => None,
    };
    piece(slug).map(|piece| view! { <PrintedLab piece map /> }).into_any()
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
