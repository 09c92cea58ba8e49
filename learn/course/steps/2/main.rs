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

/// Lays out the table.
#[component]
fn GameBox() -> impl IntoView {
    let row = |_| view! { <tr>{(0..SIZE).map(|_| view! { <td></td> }).collect_view()}</tr> };
    let rows = (0..SIZE).map(row).collect_view();
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

impl Game {
    fn start(self) {
        self.state.set(State::Running);
    }
}
