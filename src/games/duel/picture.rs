//! A duel, drawn with Snake's own components: one board, one food, and a snake for each side.

use leptos::prelude::*;

use crate::components::creature::{Character, Piece, Situation};
use crate::components::round::{Drawn, Live};
use crate::components::{CellSignals, GameBox, Signals, Snake};
use crate::games::snake::character::TURN_GLIDE_MS;
use crate::games::snake::sprites::Sprite;
use crate::rules::duel::{Duel, Side};
use crate::rules::engine::{Game, Status};
use crate::rules::snake::{Cell, CellSet, Direction, Event, Node};
use crate::text::{self, Phrase, say};

/// What a screen reader says for each side's head, and for the rest of it.
const LABELS: [[Phrase; 2]; 2] =
    [[text::SPOTS_HEAD, text::SPOTS_BODY], [text::STRIPES_HEAD, text::STRIPES_BODY]];

/// Each side has Snake's signals, and shares the board's and the food's with the other.
#[derive(Clone, Copy)]
pub struct DuelSignals {
    sides: [Signals; 2],
    /// The walls and the food that they show.
    ground: StoredValue<Option<(CellSet, CellSet)>>,
}

impl Default for DuelSignals {
    fn default() -> Self {
        let one = Signals::default();
        let two = Signals { snake: CellSignals::default(), ..one };
        Self { sides: [one, two], ground: StoredValue::new(None) }
    }
}

impl DuelSignals {
    /// New food and walls are in no event, and most ticks have none.
    fn show_ground(self, duel: &Duel) {
        let ground = Some((duel.board().walls().clone(), duel.food().clone()));
        if *self.ground.read_value() != ground {
            self.sides[0].show_ground(duel.board(), duel.food());
            self.ground.set_value(ground);
        }
    }
}

impl Drawn for Duel {
    type Signals = DuelSignals;

    fn follow(&self, signals: DuelSignals, events: [Event; 2]) {
        for side in Side::BOTH {
            signals.sides[side].follow(events[side], self.snake(side), self.board());
        }
        signals.show_ground(self);
    }

    /// A snake that is where it was is left alone, so online a wrong guess at one does not jolt the other.
    fn show(&self, signals: DuelSignals) {
        signals.show_ground(self);
        for side in Side::BOTH {
            if !is_shown(self, side, signals.sides[side]) {
                signals.sides[side].show_snake(self.snake(side), self.board());
            }
        }
    }
}

fn is_shown(duel: &Duel, side: Side, signals: Signals) -> bool {
    let joints = |piece: Piece| (piece.front, piece.back);
    duel.snake(side).nodes().enumerate().all(|(index, node)| {
        let wanted = Piece::at_rest(duel.snake(side), index, duel.board());
        signals.snake.get_untracked(node.cell).map(joints) == Some(joints(wanted))
    })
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
    let signals = live.signals.sides;
    let characters = Side::BOTH.map(|side| character(live, side, turns));
    let snakes = Callback::new(move |cell: Cell| {
        Side::BOTH.into_iter().find_map(|side| {
            let piece = signals[side].snake.read_only().get(cell)?;
            provide_context(characters[side]);
            let label = say(LABELS[side][usize::from(!piece.is_head())]);
            let (one, two) = (side == Side::One, side == Side::Two);
            // From a closure it is a new element, which keeps no class of the other side.
            let snake =
                move || view! { <Snake piece class:one=one class:two=two attr:aria-label=label /> };
            Some(snake.into_any())
        })
    });
    let marked = Memo::new(move |_| live.game().warning().map(|warning| warning.ring));
    let ring = move || {
        marked
            .get()
            .map(|ring| view! { <div class="closing" style=format!("--ring:{ring}")></div> })
    };
    let size = live.peek().board().size();
    let (board, food) = (signals[0].board.read_only(), signals[0].food.read_only());
    view! {
        <div class="scene" style=move || format!("--tick:{}ms", glide_ms(live))>
            <GameBox size board food special=Some(snakes)>
                {ring}
                {Side::BOTH.map(|side| crash(live, side))}
                {over.run()}
            </GameBox>
        </div>
    }
}

fn glide_ms(live: Live<Duel>) -> u32 {
    live.peek().tick_ms().unwrap_or(TURN_GLIDE_MS) * 100 / live.pace.get()
}

fn crash(live: Live<Duel>, side: Side) -> impl IntoView {
    let blow = Memo::new(move |_| {
        let duel = live.at_milestones();
        duel.loss(side).map(|_| Node { entered: duel.way(side), ..duel.snake(side).head() })
    });
    move || blow.get().map(|node| view! { <Sprite kind="crash" node /> })
}

fn character(live: Live<Duel>, side: Side, turns: Signal<[Option<Direction>; 2]>) -> Character {
    let expression = Signal::derive(move || {
        let duel = live.at_milestones();
        let situation = Situation {
            snake: duel.snake(side),
            board: duel.board(),
            food: duel.food(),
            status: if duel.winner() == Some(side) { Status::Won } else { duel.status() },
            event: live.event.get_untracked().map(|events| events[side]),
            turn: if duel.loss(side).is_some() { Some(duel.way(side)) } else { turns.get()[side] },
            ticks: duel.ticks(),
            tick_ms: glide_ms(live),
        };
        situation.expression()
    });
    Character { expression, is_two_headed: false }
}
