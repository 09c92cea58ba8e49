//! Pieces that show a classic bug, live, beside its cure. The buggy code lives only here.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::Piece;
use super::parts::{figure, finding, moves, read, seed, still};
use crate::browser::mutations::use_rewrites;
use crate::components::learn::xray::flashes;
use crate::components::round::Live;
use crate::components::snake_game::picture::SnakePicture;
use crate::components::snake_game::sprites::Sprite;
use crate::components::{GameBox, Signals, Snake};
use crate::engine::{Game, Random, Recording};
use crate::snake::{
    self as rules, Cell, Direction, Greedy, Level, Node, Pilot, Setup, Size, Turns,
};

/// The board and the snake, with one more sprite.
fn with_sprite(
    game: &rules::GameBox,
    kind: &'static str,
    node: Option<Node>,
) -> impl IntoView + use<> {
    let (signals, size) = (Signals::new(game), game.board().size());
    view! {
        <div class="scene">
            <GameBox size board=signals.board>
                <Snake snake=signals.snake />
                {node.map(|node| view! { <Sprite kind node /> })}
            </GameBox>
        </div>
    }
}

pub const FOOD: Piece = Piece {
    fields: &[("Seed", "1"), ("Map", "ssssss\n.....s\nssssss\ns.....\nssssc.\n......")],
    run: |inputs| {
        let (seed, level): (_, Level) = (seed(&inputs[0])?, read("Map", &inputs[1])?);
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
            finding(format!("Of 100 seeds from {seed}, food lands on the snake {bug} times with the bug and {cure} times with the cure.")),
            figure("The bug: any cell", with_sprite(&game, "stray-food", food)),
            figure("The cure: a free cell", still(Setup::new(level.clone(), seed), Vec::new())),
        )
            .into_any())
    },
};

pub const INPUT: Piece = Piece {
    fields: &[("Keys pressed within one tick", "UL")],
    run: |inputs| {
        let keys = moves(&inputs[0])?;
        let setup = Setup::new(
            read("Map", "f......\n.......\n.......\nsssc...\n.......\n.......\n.......")?,
            1,
        );
        let mut game = rules::GameBox::new(&setup);
        // The bug: each key is checked against the key before it, and the last one wins.
        let last = keys
            .iter()
            .fold(Direction::Right, |way, &key| if key == way.opposite() { way } else { key });
        let (bug, verdict) = match game.look(last) {
            Ok(_) => (still(setup.clone(), vec![last]).into_any(), "survives"),
            Err(_) => {
                let bite = Node { entered: last, ..game.snake().head() };
                (with_sprite(&game, "crash", Some(bite)).into_any(), "bites its neck")
            }
        };
        let (mut turns, mut made) = (Turns::default(), Vec::new());
        keys.iter().for_each(|&key| turns.push(key, game.snake()));
        for _ in 0..turns.waiting().count().max(1) {
            let Some(chosen) = turns.pop(game.snake()) else { break };
            game.step(chosen);
            made.push(chosen);
        }
        Ok((
            finding(format!(
                "With one variable the snake goes {} and {verdict}. With the queue it goes {}.",
                last.name(),
                made.iter().map(|way| way.name()).collect::<Vec<_>>().join(", then ")
            )),
            figure("The bug: the last key wins", bug),
            figure("The cure: a turn a tick", still(setup, made)),
        )
            .into_any())
    },
};

pub const SIGNALS: Piece = Piece {
    fields: &[("Size", "10x10")],
    run: |inputs| {
        let size: Size = read("Size", &inputs[0])?;
        let setup = Setup::new(Level::open(size), 1);
        let live = Live::<rules::GameBox>::new(Recording::new(setup.clone()));
        let step = move |_| {
            let chosen = Greedy.steer(&live.peek());
            if live.step(chosen).is_none() {
                live.load(Recording::new(setup.clone()));
            }
        };
        let ticks = Signal::derive(move || live.game().ticks());
        let (naive, real) = (NodeRef::new(), NodeRef::new());
        let (naive_writes, real_writes) = (use_rewrites(naive, ticks), use_rewrites(real, ticks));
        redraw_everything(naive, live);
        let board = live.signals.board;
        let count = move || match ticks.get() {
            0 => "Press Tick, and count the cells that get rewritten.".to_owned(),
            _ => format!(
                "Cells rewritten: {} with the bug, {} with signals.",
                naive_writes.read().len(),
                real_writes.read().len()
            ),
        };
        let flashing =
            Signal::derive(move || if ticks.get() > 0 { naive_writes.get() } else { Vec::new() });
        let still =
            Signal::derive(move || if ticks.get() > 0 { real_writes.get() } else { Vec::new() });
        Ok((
            view! { <div class="row finding" lang="en"><button on:click=step>"Tick"</button> <p role="status" prop:textContent=count></p></div> },
            figure("The bug: redraw all", view! { <div class="scene flat" node_ref=naive><GameBox size board>{flashes(flashing)}</GameBox></div> }),
            figure("The cure: a signal a cell", view! { <div node_ref=real><SnakePicture live over=move || flashes(still) /></div> }),
        )
            .into_any())
    },
};

/// The bug: each tick writes the class of every cell, changed or not.
fn redraw_everything(table: NodeRef<Div>, live: Live<rules::GameBox>) {
    Effect::new(move |_| {
        let (cells, picture) =
            (table.get()?.query_selector_all("td").ok()?, live.game().to_string());
        for (index, mark) in (0..).zip(picture.lines().flat_map(str::chars)) {
            cells.item(index)?.unchecked_ref::<Element>().set_class_name(match mark {
                'c' | 's' => "node",
                'f' => "food",
                _ => "",
            });
        }
        Some(())
    });
}
