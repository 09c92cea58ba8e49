//! A duel, drawn with Snake's own components: one board, one food, and a snake for each side.

use leptos::context::Provider;
use leptos::prelude::*;

use crate::browser::canvas::Pen;
use crate::components::cells::{CellSignals, Team};
use crate::components::round::{Drawn, Live};
use crate::components::snake::{Body, Change};
use crate::components::{Food, GameBox, Signals, Snake};
use crate::games::snake::creature::{Creature, Cue, Role, Spot, Subject, TURN_GLIDE_MS};
use crate::games::snake::sprites::Sprite;
use crate::rules::duel::{Duel, Side};
use crate::rules::engine::{Game, Status};
use crate::rules::snake::{Direction, Event, Node};
use crate::text;

const TEAMS: [&Team; 2] = [
    &Team { class: " one", labels: [text::SPOTS_HEAD, text::SPOTS_BODY] },
    &Team { class: " two", labels: [text::STRIPES_HEAD, text::STRIPES_BODY] },
];

/// Each side has Snake's three signals, and shares two of them with the other.
impl Drawn for Duel {
    type Signals = [Signals; 2];

    fn signals(&self) -> [Signals; 2] {
        let (board, food) =
            (RwSignal::new(self.board().clone()), RwSignal::new(self.food().clone()));
        Side::BOTH.map(|side| {
            let body =
                Body { snake: self.snake(side).clone(), last_change: Change::Jump, version: 1 };
            Signals { board, food, snake: RwSignal::new(body) }
        })
    }

    fn follow(&self, signals: [Signals; 2], events: [Event; 2]) {
        for side in Side::BOTH {
            signals[side].follow(events[side]);
        }
        // New food and walls are in no event.
        signals[0].catch_up_ground(self.board(), self.food());
    }

    /// A snake that is where it was is left alone, so online a wrong guess at one does not jolt the other.
    fn show(&self, signals: [Signals; 2]) {
        signals[0].catch_up_ground(self.board(), self.food());
        for side in Side::BOTH {
            if signals[side].snake.read_untracked().snake != *self.snake(side) {
                signals[side].show_snake(self.snake(side));
            }
        }
    }
}

#[component]
pub fn DuelPicture(
    live: Live<Duel>,
    /// The turn that each side is about to make.
    #[prop(optional)]
    turns: Signal<[Option<Direction>; 2]>,
    /// Anything to lay over the board.
    #[prop(optional, into)]
    over: ViewFn,
) -> impl IntoView {
    let Signals { board, food, .. } = live.signals[0];
    let marked = Memo::new(move |_| live.game().warning().map(|warning| warning.ring));
    let ring = move || {
        marked
            .get()
            .map(|ring| view! { <div class="closing" style=format!("--ring:{ring}")></div> })
    };
    let size = live.peek().board().size();
    view! {
        <div class="scene alive" style=move || format!("--tick:{}ms", glide_ms(live))>
            <GameBox size board>
                <Food food />
                {ring}
                {Side::BOTH.map(|side| contender(Contender { live, side, turns }))}
                {over.run()}
            </GameBox>
        </div>
    }
}

fn glide_ms(live: Live<Duel>) -> u32 {
    live.peek().tick_ms().unwrap_or(TURN_GLIDE_MS) * 100 / live.pace.get()
}

/// One side's snake, in the table and over it.
fn contender(role: Contender) -> impl IntoView {
    let Contender { live, side, .. } = role;
    let mut cells = use_context::<CellSignals>().expect("it is inside a <GameBox>");
    cells.team = Some(TEAMS[side]);
    let crash = Memo::new(move |_| {
        let duel = live.game();
        duel.loss(side).map(|_| Node { entered: duel.way(side), ..duel.snake(side).head() })
    });
    view! {
        <Provider value=cells><Snake snake=live.signals[side].snake /></Provider>
        <div class=["contender", TEAMS[side].class].concat()>
            <Creature role />
            {move || crash.get().map(|node| view! { <Sprite kind="crash" node /> })}
        </div>
    }
}

#[derive(Clone, Copy)]
struct Contender {
    live: Live<Duel>,
    side: Side,
    turns: Signal<[Option<Direction>; 2]>,
}

impl Role for Contender {
    type Game = Duel;

    fn live(self) -> Live<Duel> {
        self.live
    }

    fn subject(self, duel: &Duel) -> Subject<'_> {
        Subject {
            snake: duel.snake(self.side),
            board: duel.board(),
            food: duel.food(),
            ticks: duel.ticks(),
            status: if duel.winner() == Some(self.side) { Status::Won } else { duel.status() },
            blow: duel.loss(self.side).map(|_| duel.way(self.side)),
            flips: false,
            has_flipped: false,
        }
    }

    fn cue(self) -> Cue {
        let Self { live, side, turns } = self;
        Cue {
            version: live.signals[side].snake.read_untracked().version,
            event: live.event.get().map(|events| events[side]),
            glide_ms: glide_ms(live),
            turn: turns.get()[side],
            is_paused: false,
        }
    }

    fn mark(self, pen: &Pen, spot: Spot, girth: f64) {
        let (wide, thick) = (0.95 * girth, 0.4 * girth);
        match self.side {
            Side::One => pen.disc(spot.at, 0.5 * girth),
            Side::Two => pen.line(
                &[(thick, wide), (thick, -wide), (-thick, -wide), (-thick, wide)]
                    .map(|(ahead, right)| spot.offset(ahead, right)),
            ),
        }
    }

    fn marking(self) -> &'static str {
        ["#ffffffb0", "#00000080"][self.side]
    }
}
