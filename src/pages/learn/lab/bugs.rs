//! Pieces that show a classic bug, live, beside its cure. The buggy code lives only here.

use leptos::prelude::*;

use super::Piece;
use super::demo::{advance, demo_game};
use super::parts::{figure, finding, map, moves, read, seed, still};
use crate::browser::mutations::use_rewrites;
use crate::components::round::Live;
use crate::components::{GameBox, Signals};
use crate::games::snake::picture::SnakePicture;
use crate::games::snake::sprites::Sprite;
use crate::pages::learn::xray::flashes;
use crate::rules::engine::{Game, Random};
use crate::rules::snake::{self as rules, Cell, Direction, Node, Setup, Size, Turns};
use crate::text::{self, direction_name, fill, say};

/// The board and the snake, with one more sprite.
fn with_sprite(
    game: &rules::GameBox,
    kind: &'static str,
    node: Option<Node>,
) -> impl IntoView + use<> {
    let (signals, size) = (Signals::default(), game.board().size());
    signals.show_ground(game.board(), game.food().cells());
    signals.show_snake(game.snake(), game.board());
    view! {
        <div class="scene">
            <GameBox size board=signals.board.read_only() snake=signals.snake.read_only()>
                {node.map(|node| view! { <Sprite kind node /> })}
            </GameBox>
        </div>
    }
}

pub const FOOD: Piece = Piece {
    fields: &[(text::SEED, "1"), (text::MAP, "ssssss\n.....s\nssssss\ns.....\nssssc.\n......")],
    run: |inputs| {
        let (seed, level) = (seed(&inputs[0])?, map(&inputs[1])?);
        let start = |seed| rules::GameBox::new(&Setup::new(level.clone(), seed));
        let game = start(seed);
        let size = level.size();
        let anywhere =
            |seed| size.cells().nth(Random::new(seed).below(size.area() as u32) as usize);
        let on_snake = |cell: &Cell| game.snake().cells().contains(*cell);
        let seeds = || (0..100).map(|more| seed.wrapping_add(more));
        let bug = seeds().filter_map(anywhere).filter(on_snake).count();
        let cure = seeds()
            .filter(|&seed| start(seed).food().cells().iter().any(|cell| on_snake(&cell)))
            .count();
        let food = anywhere(seed).map(|cell| Node { cell, entered: Direction::Right });
        Ok((
            finding(fill(text::FOOD_ON_SNAKE, &[&seed, &bug, &cure])),
            figure(say(text::BUG_ANY_CELL), with_sprite(&game, "stray-food", food)),
            figure(say(text::FIX_FREE_CELL), still(Setup::new(level.clone(), seed), Vec::new())),
        )
            .into_any())
    },
    challenge: None,
};

pub const INPUT_MAP: &str = "f......\n.......\n.......\nsssc...\n.......\n.......\n.......";

pub const INPUT: Piece = Piece {
    fields: &[(text::KEYS_IN_A_TICK, "UL")],
    run: |inputs| {
        let keys = moves(&inputs[0])?;
        let setup = Setup::new(map(INPUT_MAP)?, 1);
        let mut game = rules::GameBox::new(&setup);
        // The bug: each key is checked against the key before it, and the last one wins.
        let last = keys
            .iter()
            .fold(Direction::Right, |way, &key| if key == way.opposite() { way } else { key });
        let (bug, verdict) = match game.look(last) {
            Ok(_) => (still(setup.clone(), vec![last]).into_any(), text::BUG_SURVIVES),
            Err(_) => {
                let bite = Node { entered: last, ..game.snake().head() };
                (with_sprite(&game, "crash", Some(bite)).into_any(), text::BUG_BITES)
            }
        };
        let (mut turns, mut made) = (Turns::default(), Vec::new());
        keys.iter().for_each(|&key| turns.push(key, game.snake()));
        for _ in 0..turns.waiting().count().max(1) {
            let Some(chosen) = turns.pop(game.snake()) else { break };
            game.step(chosen);
            made.push(chosen);
        }
        let ways: Vec<_> = made.iter().map(|&way| direction_name(way)).collect();
        Ok((
            finding(fill(verdict, &[&direction_name(last), &ways.join(" → ")])),
            figure(say(text::BUG_LAST_KEY), bug),
            figure(say(text::FIX_QUEUE), still(setup, made)),
        )
            .into_any())
    },
    challenge: None,
};

pub const SIGNALS: Piece = Piece {
    fields: &[(text::SIZE, "10x10")],
    run: |inputs| {
        let size: Size = read(text::SIZE, &inputs[0])?;
        let live = demo_game(size);
        let ticks = Signal::derive(move || live.game().ticks());
        let (naive, real) = (NodeRef::new(), NodeRef::new());
        let (naive_writes, real_writes) = (use_rewrites(naive, ticks), use_rewrites(real, ticks));
        let board = live.signals.core.board.read_only();
        let special = Some(Callback::new(move |cell| Some(naive_cell(live, cell))));
        let count = move || match ticks.get() {
            0 => say(text::PRESS_TICK).to_owned(),
            _ => fill(
                text::CELLS_REWRITTEN,
                &[&naive_writes.read().len(), &real_writes.read().len()],
            ),
        };
        let flashing =
            Signal::derive(move || if ticks.get() > 0 { naive_writes.get() } else { Vec::new() });
        let still =
            Signal::derive(move || if ticks.get() > 0 { real_writes.get() } else { Vec::new() });
        Ok((
            view! { <div class="row finding"><button on:click=move |_| advance(live)>{say(text::TICK)}</button> <p role="status" prop:textContent=count></p></div> },
            figure(say(text::BUG_REDRAW), view! { <div class="scene flat" node_ref=naive><GameBox size board special>{flashes(flashing)}</GameBox></div> }),
            figure(say(text::FIX_SIGNALS), view! { <div node_ref=real><SnakePicture live over=move || flashes(still) /></div> }),
        )
            .into_any())
    },
    challenge: None,
};

/// The bug: each cell reads the whole game, so each tick wakes them all.
fn naive_cell(live: Live<rules::GameBox>, cell: Cell) -> AnyView {
    let game = live.game();
    let (node, food) = (game.snake().cells().contains(cell), game.food().cells().contains(cell));
    let class = if node {
        "node"
    } else if food {
        "food"
    } else {
        ""
    };
    view! { <td role="cell" class=class></td> }.into_any()
}
