//! A game on the screen: its recording, and the signals that its picture is drawn from.

use std::ops::Deref;

use leptos::prelude::guards::Mapped;
use leptos::prelude::*;

use crate::rules::engine::{Game, Recording, Replay, Timeline};

/// From further back than this, a replay's nearest snapshot is the quicker way to a tick.
const LONGEST_WALK: u32 = 512;

/// How a game keeps its signals up to date. One that is drawn straight from its rules needs none.
pub trait Drawn: Game {
    type Signals: Copy + Default + Send + Sync;

    /// Writes what the tick just played has changed.
    fn follow(&self, _signals: Self::Signals, _event: Self::Event) {}
    /// Writes the whole game.
    fn show(&self, _signals: Self::Signals) {}
}

/// It holds only signals, so copies are cheap and stay in step.
pub struct Live<G: Drawn> {
    recording: RwSignal<Recording<G>>,
    pub signals: G::Signals,
    /// What the last tick changed; `None` if the game has been loaded since.
    pub event: RwSignal<Option<G::Event>>,
    /// Fires when the score, the speed or the status changes, and when a game is loaded.
    milestone: Trigger,
    /// How fast it is shown, in hundredths of its own speed.
    pub pace: RwSignal<u32>,
}

impl<G: Drawn> Clone for Live<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Drawn> Copy for Live<G> {}

impl<G: Drawn> Live<G> {
    pub fn new(recording: Recording<G>) -> Self {
        let signals = G::Signals::default();
        recording.game().show(signals);
        Self {
            signals,
            recording: RwSignal::new(recording),
            event: RwSignal::new(None),
            milestone: Trigger::new(),
            pace: RwSignal::new(100),
        }
    }

    /// Plays one tick, and passes its event on to the signals. `None` once the game has ended.
    pub fn step(self, chosen: G::Move) -> Option<G::Event> {
        let outline = |game: &G| (game.score(), game.tick_ms(), game.status());
        let before = outline(&self.peek());
        let event = self.recording.write().step(chosen)?;
        let game = self.peek();
        game.follow(self.signals, event);
        self.event.set(Some(event));
        if outline(&game) != before {
            self.milestone.notify();
        }
        Some(event)
    }

    /// Swaps the game for another, on a board of the same size.
    pub fn load(self, recording: Recording<G>) {
        self.recording.set(recording);
        self.show_anew();
    }

    /// Goes to a tick of the replay that is being shown. The next one is played, and any other is a jump.
    pub fn seek(self, timeline: &Timeline<G>, tick: u32) {
        let (now, tick) = (self.peek().ticks(), tick.min(timeline.ticks()));
        if !(now..=now + LONGEST_WALK).contains(&tick) {
            return self.load(timeline.recording_at(tick));
        }
        for chosen in (now..tick).filter_map(|tick| timeline.move_at(tick)) {
            if tick == now + 1 {
                self.step(chosen);
            } else {
                self.recording.write().step(chosen);
            }
        }
        if tick > now + 1 {
            self.show_anew();
        }
    }

    fn show_anew(self) {
        self.peek().show(self.signals);
        self.event.set(None);
        self.milestone.notify();
    }

    /// The game as it stands, borrowed. Whoever reads it is woken by every tick.
    pub fn game(self) -> impl Deref<Target = G> {
        self.recording.track();
        self.peek()
    }

    /// The same, for a reader of the score, the speed or the end, which most ticks leave asleep.
    /// A memo over [`Live::game`] would wake its readers at each tick, only to find it unchanged.
    pub fn at_milestones(self) -> impl Deref<Target = G> {
        self.milestone.track();
        self.peek()
    }

    /// The same, for a reader that no tick need wake.
    pub fn peek(self) -> impl Deref<Target = G> {
        Mapped::new_with_guard(self.recording.read_untracked(), Recording::game)
    }

    /// The setup and the moves so far. A tick does not wake the reader.
    pub fn replay(self) -> impl Deref<Target = Replay<G>> {
        Mapped::new_with_guard(self.recording.read_untracked(), Recording::replay)
    }
}
