//! What the player hears and feels, in any game.

use leptos::prelude::*;

use super::{Playable, Root, Round};
use crate::browser::sound::{Speaker, use_speaker};
use crate::browser::vibration::vibrate;
use crate::components::settings::Settings;
use crate::rules::engine::Status;

pub const WIN: &[u8] = &[72, 76, 79, 84, 79, 84, 88];
pub const LOSS: &[u8] = &[55, 51, 46];

/// Sounds and shakes at each point and at the end. `point` plays the notes for a score.
pub fn use_feedback<G: Playable>(round: Round<G>, root: Root, point: fn(Speaker, u32)) -> Speaker {
    let settings = Settings::shared();
    let speaker = use_speaker(settings.sound.into());
    root.wire(move |_, keys| speaker.wake_by(keys));
    let mut before = None;
    Effect::new(move || {
        let (event, game) = (round.live.event.get_untracked(), round.live.at_milestones());
        let millis = match game.status() {
            _ if event.is_none() || before.is_none() => 0,
            Status::Won => {
                speaker.play(WIN, 1.0);
                250
            }
            Status::Over => {
                speaker.play(LOSS, 1.0);
                90
            }
            Status::Running if before.is_some_and(|before: u32| before < game.score()) => {
                point(speaker, game.score());
                15
            }
            Status::Running => 0,
        };
        if millis > 0 && settings.options.read_untracked().vibration {
            vibrate(millis);
        }
        before = Some(game.score());
    });
    speaker
}
