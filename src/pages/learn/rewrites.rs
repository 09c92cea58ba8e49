//! The cells that the latest tick rewrote: those whose signals differ from before it.
//! They follow from the game alone, so they are the same however the tick was reached.

use leptos::prelude::*;

use crate::components::Ground;
use crate::components::creature::{DIGESTION, Piece};
use crate::components::round::{Drawn, Live};
use crate::games::snake::modes::Twist;
use crate::games::snake::signals::SnakeSignals;
use crate::rules::engine::Game;
use crate::rules::snake::{Cell, GameBox};

pub fn use_tick_rewrites(live: Live<GameBox>) -> Signal<Vec<Cell>> {
    let cells = Memo::new(move |_| {
        let (ticks, replay) = (live.game().ticks() as usize, live.replay());
        let (mut game, mut moves) = (GameBox::new(replay.setup()), replay.moves());
        // The last ticks are played again on signals of their own. No piece remembers any earlier one.
        for chosen in moves.by_ref().take(ticks.saturating_sub(DIGESTION + 2)) {
            game.step(chosen);
        }
        let (signals, size) = (SnakeSignals::default(), game.board().size());
        let all = || size.cells().map(|cell| contents(signals, cell)).collect::<Vec<_>>();
        game.show(signals);
        let mut before = all();
        for chosen in moves {
            if game.ticks() as usize + 1 == ticks {
                before = all();
            }
            let event = game.step(chosen);
            game.follow(signals, event);
        }
        let cells = size.cells().zip(before);
        cells.filter(|&(cell, old)| old != contents(signals, cell)).map(|(cell, _)| cell).collect()
    });
    cells.into()
}

fn contents(signals: SnakeSignals, cell: Cell) -> (Ground, bool, Option<Piece>, Option<Twist>) {
    let SnakeSignals { core, twists } = signals;
    let (board, food) = (core.board.get_untracked(cell), core.food.get_untracked(cell));
    (board, food, core.snake.get_untracked(cell), twists.get_untracked(cell))
}
