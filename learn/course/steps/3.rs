use leptos::prelude::*;

const SIZE: usize = 10;
const FIRST_FOOD: Option<Cell> = Some(57);

/// Cells are numbered from 0 in reading order: cell 57 is in row 5 and column 7.
type Cell = usize;

/// What is drawn in a cell.
#[derive(Clone, Copy, Default)]
struct Marks {
    food: bool,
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
}

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let board = RwSignal::new(vec![Marks::default(); SIZE * SIZE]);
    let game = Game { state: RwSignal::new(State::Ready), food: RwSignal::new(FIRST_FOOD) };
    let message = move || match game.state.get() {
        State::Ready => "Press Start",
        State::Running => "Go!",
    };
    view! {
        <h1>"Snake"</h1>
        <GameBox board />
        <Food board food=game.food />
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
            cells.push(view! { <td class:food=food></td> });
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

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }
}
