//! What the pieces share: reading fields, and framing pictures.

use std::str::FromStr;

use leptos::prelude::*;

use crate::components::round::{Live, Playable, Round};
use crate::games::snake::SnakeGame;
use crate::games::snake::picture::SnakePicture;
use crate::games::snake::play::use_play;
use crate::pages::replays::{Viewer, use_playback};
use crate::rules::engine::{MAX_TICKS, Recording, Timeline};
use crate::rules::snake::{BadValue, Direction, GameBox, Level, MovesError, Setup, read_moves};
use crate::text::{self, Phrase, fill, level_error, say};

/// What is wrong, after the name of its field.
pub fn fault(label: Phrase, cause: &str) -> String {
    fill(text::FIELD_FAULT, &[&say(label), &cause])
}

pub fn expected(label: Phrase, values: &str) -> String {
    fault(label, &fill(text::EXPECTED, &[&values]))
}

/// A size or a speed.
pub fn read<T: FromStr<Err = BadValue>>(label: Phrase, text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|bad: BadValue| expected(label, bad.expected))
}

pub fn map(text: &str) -> Result<Level, String> {
    text.parse().map_err(|error| fault(text::MAP, &level_error(&error)))
}

pub fn seed(text: &str) -> Result<u32, String> {
    number(text::SEED, text)
}

pub fn number(label: Phrase, text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| fault(label, &fill(text::WHOLE_NUMBER, &[&u32::MAX])))
}

pub fn moves(text: &str) -> Result<Vec<Direction>, String> {
    read_moves(text).map_err(|error| match error {
        MovesError::Letter { found, .. } => {
            fault(text::MOVES, &fill(text::NOT_A_LETTER, &[&found]))
        }
        MovesError::TooLong => fill(text::FIELD_TOO_LONG, &[&MAX_TICKS]),
    })
}

/// Plays until the moves or the game end.
pub fn record(setup: Setup, moves: Vec<Direction>) -> Recording<GameBox> {
    Recording::after(setup, moves)
}

/// What the piece found, in words.
pub fn finding(text: String) -> impl IntoView {
    view! { <p class="finding" prop:textContent=text></p> }
}

pub fn figure(caption: impl IntoView, picture: impl IntoView) -> impl IntoView {
    view! { <figure><div class="picture">{picture}</div><figcaption>{caption}</figcaption></figure> }
}

/// The picture of a game after these moves.
pub fn still(setup: Setup, moves: Vec<Direction>) -> impl IntoView {
    view! { <SnakePicture live=Live::new(record(setup, moves)) /> }
}

pub fn playable(deal: impl Fn() -> Setup + Send + Sync + 'static) -> impl IntoView {
    view! { <SnakeGame play=use_play(Round::dealt(deal)) /> }
}

pub fn timeline<G: Playable>(recording: &Recording<G>) -> Result<Timeline<G>, String> {
    Timeline::new(recording.replay().clone()).map_err(|cause| say(text::code_error(cause)).into())
}

/// The recording in a viewer, which starts at its end.
pub fn rewindable<G: Playable>(recording: &Recording<G>) -> Result<AnyView, String> {
    let playback = use_playback(timeline(recording)?);
    playback.seek(u32::MAX);
    Ok(view! { <Viewer playback /> }.into_any())
}
