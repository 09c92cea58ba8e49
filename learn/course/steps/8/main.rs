use std::collections::VecDeque;

use gloo_timers::callback::Interval;
use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

const TICK_MS: u32 = 200;
const FIRST_FOOD: Option<Cell> = Some(57);
const FIRST_SNAKE: [Cell; 3] = [52, 51, 50];

/// Cells are numbered from 0 in reading order: cell 57 is in row 5 and column 7.
type Cell = usize;

/// How many columns to the right, and how many rows down.
type Direction = (isize, isize);
const RIGHT: Direction = (1, 0);
const LEFT: Direction = (-1, 0);
const UP: Direction = (0, -1);
const DOWN: Direction = (0, 1);

#[derive(Clone, Copy)]
struct Board {
    size: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    Running,
}

/// A signal is only a handle to its value, so every copy of this is the same game.
#[derive(Clone, Copy)]
struct Game {
    state: RwSignal<State>,
    board: RwSignal<Board>,
    food: RwSignal<Option<Cell>>,
    snake: RwSignal<VecDeque<Cell>>, // Head first.
    heading: RwSignal<Direction>,
    turns: RwSignal<VecDeque<Direction>>, // Each tick takes one, so two quick turns both count.
}

fn main() {
    // Without this, a panic says only "unreachable".
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <main><App /></main> });
}

/// Owns the game. It hands read-only signals down, and hears of turns by a callback.
#[component]
fn App() -> impl IntoView {
    let game = Game {
        state: RwSignal::new(State::Ready),
        board: RwSignal::new(Board { size: 10 }),
        food: RwSignal::new(FIRST_FOOD),
        snake: RwSignal::new(VecDeque::from(FIRST_SNAKE)),
        heading: RwSignal::new(RIGHT),
        turns: RwSignal::new(VecDeque::new()),
    };
    // The timer and the listener both end with this component.
    StoredValue::new_local(Interval::new(TICK_MS, move || game.tick()));
    let keys = window_event_listener(keydown, move |event| game.press(event));
    on_cleanup(move || keys.remove());
    let score = Signal::derive(move || game.snake.read().len() - FIRST_SNAKE.len());
    let message = move || match game.state.get() {
        State::Ready => "Press Start",
        State::Running => "Go!",
    };
    view! {
        <h1>"Snake"</h1>
        <Score score />
        <GameBox board=game.board.read_only() food=game.food.read_only() snake=game.snake.read_only() />
        <p role="status">{message}</p>
        <button on:click=move |_| game.start()>"Start"</button>
        <Pad on_turn=Callback::new(move |turn| game.steer(turn)) />
    }
}

/// Lays out the table. Each cell is drawn by whichever object is in it.
#[component]
fn GameBox(
    board: ReadSignal<Board>,
    food: ReadSignal<Option<Cell>>,
    snake: ReadSignal<VecDeque<Cell>>,
) -> impl IntoView {
    let cell_view = move |cell: Cell| {
        if let Some(place) = snake.read().iter().position(|&node| node == cell) {
            view! { <Snake is_head={place == 0} /> }.into_any()
        } else if food.get() == Some(cell) {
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

impl Board {
    /// The cell one step away, or `None` past the edge.
    fn next_cell(self, cell: Cell, (right, down): Direction) -> Option<Cell> {
        let column = (cell % self.size).checked_add_signed(right)?;
        let row = (cell / self.size).checked_add_signed(down)?;
        if column < self.size && row < self.size { Some(row * self.size + column) } else { None }
    }

    /// A random cell that the snake is not on, or `None` if there is none left.
    fn free_cell(self, snake: &VecDeque<Cell>) -> Option<Cell> {
        let free: Vec<Cell> = (0..self.size.pow(2)).filter(|cell| !snake.contains(cell)).collect();
        let random = getrandom::u32().expect("every browser has random numbers");
        if free.is_empty() { None } else { Some(free[random as usize % free.len()]) }
    }
}

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }

    fn press(self, event: KeyboardEvent) {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if is_shortcut || self.state.get_untracked() != State::Running {
            return;
        }
        match event.code().as_str() {
            "ArrowRight" | "KeyD" => self.steer(RIGHT),
            "ArrowLeft" | "KeyA" => self.steer(LEFT),
            "ArrowUp" | "KeyW" => self.steer(UP),
            "ArrowDown" | "KeyS" => self.steer(DOWN),
            _ => return,
        }
        event.prevent_default();
    }

    /// A snake turns only to its side: never straight on, and never back into its neck.
    fn steer(self, turn: Direction) {
        let mut turns = self.turns.write();
        let last = turns.back().copied().unwrap_or(self.heading.get_untracked());
        if turn != last && turn != (-last.0, -last.1) && turns.len() < 3 {
            turns.push_back(turn);
        }
    }

    fn tick(self) {
        if self.state.get_untracked() != State::Running || document().hidden() {
            return;
        }
        if let Some(turn) = self.turns.write().pop_front() {
            self.heading.set(turn);
        }
        let (board, heading) = (self.board.get_untracked(), self.heading.get_untracked());
        let mut snake = self.snake.write();
        let Some(head) = board.next_cell(snake[0], heading) else {
            return;
        };
        snake.push_front(head);
        if self.food.get_untracked() == Some(head) {
            self.food.set(board.free_cell(&snake));
        } else {
            snake.pop_back();
        }
    }
}
