//! The D-pad under the board.

use leptos::prelude::*;

use crate::rules::snake::Direction;
use crate::text::direction_name;

#[component]
pub fn Pad(steer: impl Fn(Direction) + Copy + Send + 'static) -> impl IntoView {
    let key = move |direction: Direction| {
        // A finger counts as it lands. Its click, which follows, must not count again;
        // a click with no finger before it comes from a keyboard or a screen reader.
        let pressed = StoredValue::new(false);
        view! {
            <button
                class=format!("key {}", direction.name())
                aria-label=direction_name(direction)
                on:pointerdown=move |event| {
                    // The second half of a double tap on something else has its default prevented.
                    if !event.default_prevented() {
                        pressed.set_value(true);
                        steer(direction);
                    }
                }
                on:click=move |event| {
                    if event.detail() == 0 || !pressed.get_value() {
                        steer(direction);
                    }
                    pressed.set_value(false);
                }
            ></button>
        }
    };
    let keys = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
    view! { <div class="pad">{keys.map(key)}</div> }
}
