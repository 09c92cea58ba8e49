use std::collections::VecDeque;

use leptos::prelude::*;

const FIRST_FOOD: Option<Cell> = Some(57);
const FIRST_SNAKE: [Cell; 3] = [52, 51, 50];

/// Cells are numbered from 0 in reading order: cell 57 is in row 5 and column 7.
type Cell = usize;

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
}

fn main() {
    // Without this, a panic says only "unreachable".
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <main><App /></main> });
}

/// Owns the game. It hands read-only signals down.
#[component]
fn App() -> impl IntoView {
    let game = Game {
        state: RwSignal::new(State::Ready),
        board: RwSignal::new(Board { size: 10 }),
        food: RwSignal::new(FIRST_FOOD),
        snake: RwSignal::new(VecDeque::from(FIRST_SNAKE)),
    };
    let message = move || match game.state.get() {
        State::Ready => "Press Start",
        State::Running => "Go!",
    };
    view! {
        <h1>"Snake"</h1>
        <GameBox board=game.board.read_only() food=game.food.read_only() snake=game.snake.read_only() />
        <p role="status">{message}</p>
        <button on:click=move |_| game.start()>"Start"</button>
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

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }
}
