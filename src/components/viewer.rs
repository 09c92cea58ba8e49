//! Plays a replay of any game, forwards, backwards and at any speed.

use std::sync::Arc;

use leptos::prelude::*;

use super::icon::{self, Icon};
use super::round::{Phase, Round};
use super::text::{self, Phrase, say};
use crate::browser::attention::use_attention;
use crate::browser::clock::use_clock;
use crate::engine::{Game, Portable, Timeline};
use crate::snake::Speed;

const RATES: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0];
/// Ticks that are shorter than a frame are shown several at a time.
const FRAME_MS: f64 = 16.0;

/// What the viewer needs of a game.
pub trait Watchable: Portable {
    /// The value of `data-game`.
    const NAME: &str;

    /// The picture alone.
    fn picture(game: Memo<Self>) -> AnyView;
    /// The game to play on, as the whole page.
    fn playable(round: Round<Self>) -> AnyView;
    /// Why it ended, once it has.
    fn headline(&self) -> Option<Phrase>;
    /// The tick that a step forwards or back leads to.
    fn neighbour(_: &Timeline<Self>, tick: u32, forwards: bool) -> u32 {
        tick.saturating_add_signed(if forwards { 1 } else { -1 })
    }
}

/// A place in a replay, and whether it is moving.
pub struct Playback<G: Game> {
    pub timeline: StoredValue<Arc<Timeline<G>>>,
    pub tick: RwSignal<u32>,
    pub game: Memo<G>,
    playing: RwSignal<bool>,
    rate: RwSignal<f64>,
    last: u32,
}

impl<G: Game> Clone for Playback<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Playback<G> {}

pub fn use_playback<G: Watchable>(timeline: Timeline<G>) -> Playback<G> {
    let (last, timeline) = (timeline.ticks(), StoredValue::new(Arc::new(timeline)));
    let (tick, playing, rate) = (RwSignal::new(0), RwSignal::new(false), RwSignal::new(1.0));
    let game = Memo::new(move |_| timeline.read_value().game_at(tick.get()));
    let playback = Playback { timeline, tick, game, playing, rate, last };
    // The time between two pictures, and the ticks between them.
    let stride = Memo::new(move |_| {
        let tick_ms = game.read().tick_ms().or(Speed::default().millis()).unwrap_or(1);
        let tick_ms = f64::from(tick_ms) / rate.get();
        let ticks = (FRAME_MS / tick_ms).ceil();
        ((tick_ms * ticks).round() as u32, ticks as u32)
    });
    use_clock(Memo::new(move |_| playing.get().then(|| stride.get().0)), move || {
        tick.set(last.min(tick.get_untracked() + stride.get_untracked().1));
        playing.set(tick.get_untracked() < last);
    });
    use_attention(move || playback.stop());
    playback
}

impl<G: Watchable> Playback<G> {
    pub fn stop(self) {
        self.playing.set(false);
    }

    pub fn toggle(self) {
        if self.tick.get_untracked() == self.last {
            self.tick.set(0);
        }
        self.playing.set(!self.playing.get_untracked());
    }

    pub fn seek(self, tick: u32) {
        self.stop();
        self.tick.set(tick.min(self.last));
    }

    pub fn step(self, forwards: bool) {
        self.seek(G::neighbour(&self.timeline.read_value(), self.tick.get_untracked(), forwards));
    }
}

#[component]
pub fn Viewer<G: Watchable>(
    playback: Playback<G>,
    /// More to do with the replay.
    #[prop(optional, into)]
    offers: ViewFn,
) -> impl IntoView {
    let Playback { game, tick, playing, rate, last, .. } = playback;
    let state =
        move || if playing.get() { Phase::Running } else { Phase::at_rest(&*game.read()) }.name();
    let option = move |choice: f64| {
        view! { <option value=choice prop:selected=move || choice == rate.get()>{choice} "×"</option> }
    };
    view! {
        <div class="game viewer" data-game=G::NAME data-state=state>
            <div class="scores">
                <p>{say(text::SCORE)} " " <b data-score="">{move || game.read().score()}</b></p>
                <p class="verdict" role="status">{move || game.read().headline().map(say)}</p>
            </div>
            <div class="stage">{G::picture(game)}</div>
            <div class="deck">
                <input
                    type="range"
                    aria-label=say(text::POSITION)
                    max=last
                    prop:value=tick
                    on:input=move |event| playback.seek(event_target_value(&event).parse().unwrap_or(0))
                />
                <span class="position">{move || format!("{} / {last}", tick.get())}</span>
                <div class="actions">
                    <button class="tool" aria-label=say(text::STEP_BACK) on:click=move |_| playback.step(false)>
                        <Icon path=icon::BACK />
                    </button>
                    <button class="primary" on:click=move |_| playback.toggle()>
                        {move || say(if playing.get() { text::PAUSE } else { text::PLAY_BACK })}
                    </button>
                    <button class="tool" aria-label=say(text::STEP_FORWARD) on:click=move |_| playback.step(true)>
                        <Icon path=icon::FORWARD />
                    </button>
                    <select
                        aria-label=say(text::PLAYBACK_SPEED)
                        on:change=move |event| rate.set(event_target_value(&event).parse().unwrap_or(1.0))
                    >
                        {RATES.map(option)}
                    </select>
                </div>
                <div class="actions offers">{offers.run()}</div>
            </div>
        </div>
    }
}
