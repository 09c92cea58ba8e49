//! Short tunes from Web Audio oscillators.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, EventTarget, OscillatorType};

use super::listener::use_early_listener;

/// Seconds from one note to the next.
const STRIDE: f64 = 0.08;
/// Seconds that a note takes to fade.
const RING: f64 = 0.22;

/// In a tune, a silence as long as a note.
pub const REST: u8 = 0;

/// Plays notes, or stays silent where the browser cannot.
#[derive(Clone, Copy)]
pub struct Speaker {
    context: StoredValue<Option<AudioContext>, LocalStorage>,
    on: Signal<bool>,
}

/// A speaker that sounds while `on` is true, once [`Speaker::wake_by`] has heard a gesture.
pub fn use_speaker(on: Signal<bool>) -> Speaker {
    let speaker = Speaker { context: StoredValue::new_local(None), on };
    on_cleanup(move || {
        speaker.context.try_with_value(|context| context.as_ref().map(AudioContext::close));
    });
    speaker
}

impl Speaker {
    /// Browsers let sound begin only during a gesture, and take it back after a call or a lock.
    pub fn wake_by(self, target: &EventTarget) {
        for gesture in ["keydown", "pointerup", "touchend"] {
            use_early_listener(target, gesture, move |_| self.wake());
        }
    }

    fn wake(self) {
        let mut context = self.context.write_value();
        if context.is_none() && self.on.get_untracked() {
            *context = AudioContext::new().ok();
        }
        if let Some(asleep) = context.as_ref().filter(|context| !is_awake(context)) {
            let _ = asleep.resume();
        }
    }

    /// Plays MIDI note numbers one after another; 69 is the A of 440 Hz. The loudest is 1.
    pub fn play(self, notes: &[u8], loudness: f32) {
        // A sleeping context would save its notes up, and play them all at once on waking.
        let context = self.context.get_value().filter(is_awake);
        let Some(context) = context.filter(|_| self.on.get_untracked()) else { return };
        for (index, &note) in (0..).zip(notes).filter(|&(_, &note)| note != REST) {
            let _ =
                sound(&context, note, loudness, context.current_time() + f64::from(index) * STRIDE);
        }
    }
}

fn is_awake(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

fn sound(context: &AudioContext, note: u8, loudness: f32, at: f64) -> Result<(), JsValue> {
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.detune().set_value((f32::from(note) - 69.0) * 100.0);
    volume
        .gain()
        .set_value_at_time(0.2 * loudness, at)?
        .exponential_ramp_to_value_at_time(0.001, at + RING)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(at)?;
    oscillator.stop_with_when(at + RING)
}
