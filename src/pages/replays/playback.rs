//! Moves through a replay of any game, forwards, backwards and at any speed.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::attention::use_attention;
use crate::browser::clock::use_clock;
use crate::components::round::stride::Stride;
use crate::components::round::{Live, Playable};
use crate::rules::engine::Timeline;

/// A place in a replay, and whether it is moving.
pub struct Playback<G: Playable> {
    pub timeline: StoredValue<Arc<Timeline<G>>>,
    pub live: Live<G>,
    pub playing: RwSignal<bool>,
    pub rate: RwSignal<f64>,
    /// The replay's last tick.
    pub last: u32,
}

impl<G: Playable> Clone for Playback<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Playback<G> {}

pub fn use_playback<G: Playable>(timeline: Timeline<G>) -> Playback<G> {
    let live = Live::new(timeline.recording_at(0));
    let (last, timeline) = (timeline.ticks(), StoredValue::new(Arc::new(timeline)));
    let (playing, rate) = (RwSignal::new(false), RwSignal::new(1.0));
    let playback = Playback { timeline, live, playing, rate, last };
    let stride = Memo::new(move |_| Stride::new(live.game().tick_ms(), rate.get()));
    use_clock(Memo::new(move |_| playing.get().then(|| stride.get().period)), move || {
        playback.go_to(playback.tick() + stride.get_untracked().ticks);
        playing.set(playback.tick() < last);
    });
    Effect::new(move || {
        live.pace.set(if playing.get() { (rate.get() * 100.0) as u32 } else { 100 })
    });
    use_attention("dialog", move || playback.stop());
    playback
}

impl<G: Playable> Playback<G> {
    pub fn tick(self) -> u32 {
        self.live.peek().ticks()
    }

    fn go_to(self, tick: u32) {
        self.live.seek(&self.timeline.read_value(), tick);
    }

    pub fn stop(self) {
        self.playing.set(false);
    }

    pub fn toggle(self) {
        if self.tick() == self.last {
            self.go_to(0);
        }
        self.playing.set(!self.playing.get_untracked());
    }

    pub fn seek(self, tick: u32) {
        self.stop();
        self.go_to(tick);
    }

    pub fn step(self, forwards: bool) {
        let tick = G::neighbour(&self.timeline.read_value(), self.tick(), forwards);
        self.seek(tick);
    }
}
