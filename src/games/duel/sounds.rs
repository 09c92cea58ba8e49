//! What a duel sounds like: the count, each meal, the walls' warning and the end.

use leptos::prelude::*;

use super::MatchState;
use crate::browser::sound::{Speaker, use_speaker};
use crate::components::round::feedback::{LOSS, WIN};
use crate::components::round::{Phase, Root};
use crate::components::settings::Settings;
use crate::games::snake::sound_meal;
use crate::rules::duel::Side;
use crate::rules::snake::Event;

const COUNT: &[u8] = &[69];
const GO: &[u8] = &[81];
const WARNING: &[u8] = &[50, 56, 50, 56];

pub(super) fn use_sounds(state: MatchState, root: Root) -> Speaker {
    let (live, phase) = (state.round.live, state.round.flow.phase);
    let speaker = use_speaker(Settings::shared().sound.into());
    root.wire(move |_, keys| speaker.wake_by(keys));
    let count = Memo::new(move |_| (phase.get() == Phase::Beat).then(|| state.count.get()));
    let (mut was_counting, mut was_warned) = (false, false);
    Effect::new(move || {
        if count.get().is_some() {
            speaker.play(COUNT, 0.6);
        } else if was_counting && phase.get_untracked() == Phase::Running {
            speaker.play(GO, 0.6);
        }
        was_counting = count.get().is_some();
    });
    Effect::new(move || {
        let (Some(events), duel) = (live.event.get(), live.peek()) else { return };
        if events.contains(&Event::Crashed) {
            let is_glad =
                duel.winner().is_some_and(|side| state.players.read_untracked().is_glad_of(side));
            return speaker.play(if is_glad { WIN } else { LOSS }, 1.0);
        }
        for side in Side::BOTH.into_iter().filter(|&side| matches!(events[side], Event::Ate { .. }))
        {
            sound_meal(speaker, duel.snake(side).length() as u32);
        }
        if duel.warning().is_some() && !was_warned {
            speaker.play(WARNING, 0.8);
        }
        was_warned = duel.warning().is_some();
    });
    speaker
}
