mod rules;
mod storage;

use std::collections::VecDeque;

use gloo_timers::callback::Interval;
use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use rules::{Board, Cell, DOWN, Direction, Game, LEFT, RIGHT, State, UP};

const TICK_MS: u32 = 200;
const SIZES: [usize; 3] = [8, 10, 14];

fn main() {
    // Without this, a panic says only "unreachable".
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <main><App /></main> });
}

/// Owns the game. It hands read-only signals down, and hears of turns by a callback.
#[component]
fn App() -> impl IntoView {
    let game = RwSignal::new(Game::new(Board { size: 10, wraps: false, has_two_foods: false }));
    // A memo wakes its readers only when its own part of the game has changed.
    let state = Memo::new(move |_| game.read().state);
    let board = Memo::new(move |_| game.read().board);
    let food = Memo::new(move |_| game.read().food.clone());
    let snake = Memo::new(move |_| game.read().snake.clone());
    let score = Signal::derive(move || game.read().score());
    let best = RwSignal::new(storage::load_best().unwrap_or(0));
    Effect::new(move || storage::save_best(best.get()));
    let on_tick = move || {
        tick(game);
        if score.get_untracked() > best.get_untracked() {
            best.set(score.get_untracked());
        }
    };
    // The timer and the listener both end with this component.
    StoredValue::new_local(Interval::new(TICK_MS, on_tick));
    let keys = window_event_listener(keydown, move |event| press(game, event));
    on_cleanup(move || keys.remove());
    let message = move || match state.get() {
        State::Ready => "Press Start",
        State::Running => "Go!",
        State::Paused => "Paused",
        State::Over => "Game over",
        State::Won => "You won!",
    };
    view! {
        <h1>"Snake"</h1>
        <Score score />
        <p class="best">"Best: " {best}</p>
        <GameBox board food snake />
        <Show when=move || matches!(state.get(), State::Over | State::Won)>
            <p class="card">"You scored " {score} ". Press Start to play again."</p>
        </Show>
        <p role="status">{message}</p>
        <button on:click=move |_| game.write().start()>"Start"</button>
        <button on:click=move |_| game.write().pause_or_resume()>
            {move || if state.get() == State::Paused { "Resume" } else { "Pause" }}
        </button>
        <BoardPicker board on_pick=Callback::new(move |board| game.set(Game::new(board))) />
        <Pad on_turn=Callback::new(move |turn| game.write().steer(turn)) />
    }
}

/// Lays out the table. Each cell is drawn by whichever object is in it.
#[component]
fn GameBox(
    board: Memo<Board>,
    food: Memo<Vec<Cell>>,
    snake: Memo<VecDeque<Cell>>,
) -> impl IntoView {
    let cell_view = move |cell: Cell| {
        if let Some(place) = snake.read().iter().position(|&node| node == cell) {
            view! { <Snake is_head={place == 0} /> }.into_any()
        } else if food.read().contains(&cell) {
            view! { <Food /> }.into_any()
        } else {
            view! { <td></td> }.into_any()
        }
    };
    let row = move |row: usize| {
        let size = board.get().size;
        // Each cell is a closure, which runs again when a signal that it read changes.
        let cells = (row * size..(row + 1) * size).map(|cell| move || cell_view(cell));
        view! { <tr>{cells.collect_view()}</tr> }
    };
    let rows = move || (0..board.get().size).map(row).collect_view();
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

#[component]
fn Food() -> impl IntoView {
    view! { <td class="food"></td> }
}

#[component]
fn Snake(is_head: bool) -> impl IntoView {
    view! { <td class="node" class:head=is_head></td> }
}

#[component]
fn Score(score: Signal<usize>) -> impl IntoView {
    view! { <p class="score">"Score: " {score}</p> }
}

#[component]
fn BoardPicker(board: Memo<Board>, on_pick: Callback<Board>) -> impl IntoView {
    let pick = move |event| {
        if let Ok(size) = event_target_value(&event).parse() {
            on_pick.run(Board { size, ..board.get_untracked() });
        }
    };
    let option = move |size: usize| {
        view! { <option prop:selected=move || board.get().size == size>{size}</option> }
    };
    let pick_edges = move |event| {
        on_pick.run(Board { wraps: event_target_checked(&event), ..board.get_untracked() });
    };
    let pick_foods = move |event| {
        on_pick.run(Board { has_two_foods: event_target_checked(&event), ..board.get_untracked() });
    };
    view! {
        <div>
            <label>"Size " <select on:change=pick>{SIZES.map(option)}</select></label>
            <label><input type="checkbox" on:change=pick_edges /> "Wrap"</label>
            <label><input type="checkbox" on:change=pick_foods /> "Two foods"</label>
        </div>
    }
}

#[component]
fn Pad(on_turn: Callback<Direction>) -> impl IntoView {
    view! {
        <div class="pad">
            <button aria-label="Up" on:click=move |_| on_turn.run(UP)>"↑"</button>
            <button aria-label="Left" on:click=move |_| on_turn.run(LEFT)>"←"</button>
            <button aria-label="Down" on:click=move |_| on_turn.run(DOWN)>"↓"</button>
            <button aria-label="Right" on:click=move |_| on_turn.run(RIGHT)>"→"</button>
        </div>
    }
}

fn press(game: RwSignal<Game>, event: KeyboardEvent) {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut || game.read_untracked().state != State::Running {
        return;
    }
    match event.code().as_str() {
        "ArrowRight" | "KeyD" => game.write().steer(RIGHT),
        "ArrowLeft" | "KeyA" => game.write().steer(LEFT),
        "ArrowUp" | "KeyW" => game.write().steer(UP),
        "ArrowDown" | "KeyS" => game.write().steer(DOWN),
        _ => return,
    }
    event.prevent_default();
}

/// Asks the browser for what the rules may not: whether anyone is looking, and a random number.
fn tick(game: RwSignal<Game>) {
    if !document().hidden() {
        let random = getrandom::u32().expect("every browser has random numbers");
        game.write().tick(random as usize);
    }
}
