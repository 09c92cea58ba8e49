use leptos::prelude::*;

const SIZE: usize = 10;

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

/// Builds the table, once.
#[component]
fn GameBox() -> impl IntoView {
    let mut rows = Vec::new();
    for _row in 0..SIZE {
        let mut cells = Vec::new();
        for _column in 0..SIZE {
            cells.push(view! { <td></td> });
        }
        rows.push(view! { <tr>{cells}</tr> });
    }
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }
}
