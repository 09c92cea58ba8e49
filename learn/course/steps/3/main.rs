use leptos::prelude::*;

const SIZE: usize = 10;
const FIRST_FOOD: Option<Cell> = Some(57);

/// Cells are numbered from 0 in reading order: cell 57 is in row 5 and column 7.
type Cell = usize;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    Running,
}

/// A signal is only a handle to its value, so every copy of this is the same game.
#[derive(Clone, Copy)]
struct Game {
    state: RwSignal<State>,
}

fn main() {
    // Without this, a panic says only "unreachable".
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let game = Game { state: RwSignal::new(State::Ready) };
    let message = move || match game.state.get() {
        State::Ready => "Press Start",
        State::Running => "Go!",
    };
    view! {
        <h1>"Snake"</h1>
        <GameBox />
        <p role="status">{message}</p>
        <button on:click=move |_| game.start()>"Start"</button>
    }
}

/// Lays out the table. Each cell is drawn by whichever object is in it.
#[component]
fn GameBox() -> impl IntoView {
    let food = RwSignal::new(FIRST_FOOD);
    let cell_view = move |cell: Cell| {
        if food.get() == Some(cell) {
            view! { <Food /> }.into_any()
        } else {
            view! { <td></td> }.into_any()
        }
    };
    let row = move |row: usize| {
        // Each cell is a closure, which runs again when a signal that it read changes.
        let cells = (row * SIZE..(row + 1) * SIZE).map(|cell| move || cell_view(cell));
        view! { <tr>{cells.collect_view()}</tr> }
    };
    let rows = (0..SIZE).map(row).collect_view();
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

#[component]
fn Food() -> impl IntoView {
    view! { <td class="food"></td> }
}

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }
}
