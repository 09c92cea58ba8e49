//! What the pieces share: reading fields, and framing pictures.

use std::fmt::Display;
use std::str::FromStr;

use leptos::prelude::*;

use crate::components::replays::{Viewer, use_playback};
use crate::components::round::{Live, Playable, Round};
use crate::components::snake_game::SnakeGame;
use crate::components::snake_game::picture::SnakePicture;
use crate::components::snake_game::play::use_play;
use crate::engine::{Recording, Timeline};
use crate::snake::{Direction, GameBox, Setup, read_moves};

pub fn read<T: FromStr<Err: Display>>(label: &str, text: &str) -> Result<T, String> {
    // A level counts its lines from the top of the field, so only the end is trimmed there.
    let text = if text.trim().contains('\n') { text } else { text.trim() };
    text.parse().map_err(|cause| format!("{label}: {cause}"))
}

pub fn seed(text: &str) -> Result<u32, String> {
    number("Seed", text)
}

pub fn number(label: &str, text: &str) -> Result<u32, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("{label}: expected a whole number from 0 to {}", u32::MAX))
}

pub fn moves(text: &str) -> Result<Vec<Direction>, String> {
    read_moves(text).map_err(|cause| format!("Moves: {cause}"))
}

/// Plays until the moves or the game end.
pub fn record(setup: Setup, moves: Vec<Direction>) -> Recording<GameBox> {
    let mut recording = Recording::new(setup);
    for chosen in moves {
        recording.step(chosen);
    }
    recording
}

/// What the piece found, in words.
pub fn finding(text: String) -> impl IntoView {
    view! { <p class="finding" lang="en" prop:textContent=text></p> }
}

pub fn figure(caption: impl IntoView, picture: impl IntoView) -> AnyView {
    view! { <figure><div class="picture">{picture}</div><figcaption lang="en">{caption}</figcaption></figure> }.into_any()
}

/// The picture of a game after these moves.
pub fn still(setup: Setup, moves: Vec<Direction>) -> impl IntoView {
    view! { <SnakePicture live=Live::new(record(setup, moves)) /> }
}

pub fn playable(deal: impl Fn() -> Setup + Send + Sync + 'static) -> AnyView {
    view! { <SnakeGame play=use_play(Round::dealt(deal)) /> }.into_any()
}

/// The recording in a viewer, which starts at its end.
pub fn rewindable<G: Playable>(recording: &Recording<G>) -> Result<AnyView, String> {
    let playback =
        use_playback(Timeline::new(recording.replay().clone()).map_err(|cause| cause.to_string())?);
    playback.seek(u32::MAX);
    Ok(view! { <Viewer playback /> }.into_any())
}
