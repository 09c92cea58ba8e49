//! What only levels and the newer modes need of a game of Snake.
//!
//! A bundle that can play those calls [`provide_extras`]. The smallest ones do not, so the linker
//! leaves all of this out of them.

use leptos::prelude::*;

use super::aim::remarks;
use super::modes::{Darkness, TwistedCells, news, use_introductions, use_mode_sounds};
use crate::browser::sound::Speaker;
use crate::components::round::{Live, Round};
use crate::components::ui::anew::anew;
use crate::snake::{Cell, GameBox, Setup};
use crate::text::{self, Phrase};

#[derive(Clone, Copy)]
pub struct Extras {
    /// Goes on the board, over the creature.
    pub overlay: fn(Live<GameBox>) -> AnyView,
    /// Follows a round with sounds, and returns what its cards have to say.
    pub accompany: fn(Round<GameBox>, Speaker) -> ViewFn,
    pub news: fn(&GameBox) -> Vec<(Phrase, Cell)>,
    pub level_name: fn(&str) -> &str,
    pub goal: fn(&Setup) -> Option<u32>,
}

pub fn provide_extras() {
    let (level_name, goal) = (text::level_name, Setup::goal_in_reach);
    provide_context(Extras { overlay, accompany, news, level_name, goal });
}

fn overlay(live: Live<GameBox>) -> AnyView {
    anew(view! { <TwistedCells live /> <Darkness live /> })
}

fn accompany(round: Round<GameBox>, speaker: Speaker) -> ViewFn {
    use_mode_sounds(round.live, speaker);
    let introductions = use_introductions(round);
    ViewFn::from(move || anew(remarks(round, &introductions)))
}
