mod rules;

use gloo_timers::callback::Interval;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use rules::{Cell, Field, Look, SIZE, State};

fn main() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <main><App /></main> });
}

fn random() -> usize {
    getrandom::u32().expect("every browser has random numbers") as usize
}

/// Owns the field, and decides what a press means.
#[component]
fn App() -> impl IntoView {
    let field = RwSignal::new(Field::default());
    // For a touch screen or a keyboard, which have no right button.
    let is_flagging = RwSignal::new(false);
    let state = Memo::new(move |_| field.read().state());
    let on_flag = Callback::new(move |cell| field.write().toggle_flag(cell));
    let on_press = Callback::new(move |cell| {
        if is_flagging.get_untracked() {
            on_flag.run(cell);
        } else {
            field.write().open(cell, random);
        }
    });
    let message = move || match state.get() {
        State::Ready => "Open any cell",
        State::Playing => "Mind the mines",
        State::Lost => "That was a mine",
        State::Won => "You won!",
    };
    view! {
        <h1>"Minesweeper"</h1>
        <p class="left">"Mines left: " {move || field.read().mines_left()}</p>
        <Board field=field.read_only() on_press on_flag />
        <p role="status">{message}</p>
        <button on:click=move |_| field.set(Field::default())>"New game"</button>
        <label>
            <input type="checkbox" on:change=move |event| is_flagging.set(event_target_checked(&event)) />
            "Flag"
        </label>
        // A new game removes the clock, and its first move makes another, which begins at 0.
        <Show when=move || state.get() != State::Ready>
            <Clock is_running=Signal::derive(move || state.get() == State::Playing) />
        </Show>
    }
}

#[component]
fn Board(
    field: ReadSignal<Field>,
    on_press: Callback<Cell>,
    on_flag: Callback<Cell>,
) -> impl IntoView {
    let square = move |cell: Cell| {
        let look = Memo::new(move |_| field.read().look(cell));
        view! { <Square cell look on_press on_flag /> }
    };
    let row = move |row: usize| {
        view! { <tr>{(row * SIZE..(row + 1) * SIZE).map(square).collect_view()}</tr> }
    };
    view! { <table class="board"><tbody>{(0..SIZE).map(row).collect_view()}</tbody></table> }
}

/// Its button stays in place while its look changes, so it keeps the keyboard's focus.
#[component]
fn Square(
    cell: Cell,
    look: Memo<Look>,
    on_press: Callback<Cell>,
    on_flag: Callback<Cell>,
) -> impl IntoView {
    let class = move || match look.get() {
        Look::Closed => "closed",
        Look::Flag => "flag",
        Look::Open(_) => "open",
        Look::Mine => "mine",
    };
    let text = move || match look.get() {
        Look::Closed | Look::Open(0) => String::new(),
        Look::Flag => "⚑".to_owned(),
        Look::Open(mines) => mines.to_string(),
        Look::Mine => "●".to_owned(),
    };
    let label = move || match look.get() {
        Look::Open(mines) => format!("open, {mines}"),
        _ => class().to_owned(),
    };
    let flag = move |event: MouseEvent| {
        event.prevent_default();
        on_flag.run(cell);
    };
    view! {
        <td class=class>
            <button aria-label=label on:click=move |_| on_press.run(cell) on:contextmenu=flag>{text}</button>
        </td>
    }
}

/// Nothing else needs the seconds, so the clock owns them.
#[component]
fn Clock(is_running: Signal<bool>) -> impl IntoView {
    let seconds = RwSignal::new(0);
    StoredValue::new_local(Interval::new(1000, move || {
        if is_running.get_untracked() {
            *seconds.write() += 1;
        }
    }));
    view! { <p class="time">"Time: " {seconds}</p> }
}
