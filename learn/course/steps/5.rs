use std::collections::VecDeque;

use gloo_timers::callback::Interval;
use leptos::prelude::*;

const SIZE: usize = 10;
const TICK_MS: u32 = 200;
const FIRST_FOOD: Option<Cell> = Some(57);
const FIRST_SNAKE: [Cell; 3] = [52, 51, 50];

/// Cells are numbered from 0 in reading order: cell 57 is in row 5 and column 7.
type Cell = usize;

/// How many columns to the right, and how many rows down.
type Direction = (isize, isize);
const RIGHT: Direction = (1, 0);

/// What is drawn in a cell.
#[derive(Clone, Copy, Default)]
struct Marks {
    food: bool,
    node: bool,
    head: bool,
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
    food: RwSignal<Option<Cell>>,
    snake: RwSignal<VecDeque<Cell>>, // Head first.
    heading: RwSignal<Direction>,
}

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let board = RwSignal::new(vec![Marks::default(); SIZE * SIZE]);
    let game = Game {
        state: RwSignal::new(State::Ready),
        food: RwSignal::new(FIRST_FOOD),
        snake: RwSignal::new(VecDeque::from(FIRST_SNAKE)),
        heading: RwSignal::new(RIGHT),
    };
    Interval::new(TICK_MS, move || game.tick()).forget();
    let message = move || match game.state.get() {
        State::Ready => "Press Start",
        State::Running => "Go!",
    };
    view! {
        <h1>"Snake"</h1>
        <GameBox board />
        <Food board food=game.food />
        <Snake board snake=game.snake />
        <p role="status">{message}</p>
        <button on:click=move |_| game.start()>"Start"</button>
    }
}

/// Builds the table, once.
#[component]
fn GameBox(board: RwSignal<Vec<Marks>>) -> impl IntoView {
    let mut rows = Vec::new();
    for row in 0..SIZE {
        let mut cells = Vec::new();
        for cell in row * SIZE..(row + 1) * SIZE {
            let food = move || board.read()[cell].food;
            let node = move || board.read()[cell].node;
            let head = move || board.read()[cell].head;
            cells.push(view! { <td class:food=food class:node=node class:head=head></td> });
        }
        rows.push(view! { <tr>{cells}</tr> });
    }
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

/// Marks the cell that holds the food, each time that `food` changes.
#[component]
fn Food(board: RwSignal<Vec<Marks>>, food: RwSignal<Option<Cell>>) -> impl IntoView {
    Effect::new(move || {
        for (cell, marks) in board.write().iter_mut().enumerate() {
            marks.food = food.get() == Some(cell);
        }
    });
}

/// Marks the cells of the snake, each time that `snake` changes.
#[component]
fn Snake(board: RwSignal<Vec<Marks>>, snake: RwSignal<VecDeque<Cell>>) -> impl IntoView {
    Effect::new(move || {
        let snake = snake.read();
        for (cell, marks) in board.write().iter_mut().enumerate() {
            marks.node = snake.contains(&cell);
            marks.head = cell == snake[0];
        }
    });
}

/// The cell one step away, or `None` past the edge of the board.
fn next_cell(cell: Cell, (right, down): Direction) -> Option<Cell> {
    let column = (cell % SIZE).checked_add_signed(right)?;
    let row = (cell / SIZE).checked_add_signed(down)?;
    if column < SIZE && row < SIZE { Some(row * SIZE + column) } else { None }
}

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }

    fn tick(self) {
        if self.state.get_untracked() != State::Running || document().hidden() {
            return;
        }
        let mut snake = self.snake.write();
        let Some(head) = next_cell(snake[0], self.heading.get_untracked()) else {
            return;
        };
        snake.push_front(head);
        snake.pop_back();
    }
}
