//! The editor's brushes, size fields and file buttons.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::Draft;
use crate::browser::address::Address;
use crate::browser::files::download;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::open_file::OpenFile;
use crate::snake::Size;
use crate::text::{self, Phrase, say};

pub const BRUSHES: [(char, Phrase); 6] = [
    ('x', text::CELL_WALL),
    ('.', text::MARK_FREE),
    ('p', text::MARK_START),
    ('c', text::CELL_HEAD),
    ('s', text::CELL_BODY),
    ('f', text::CELL_FOOD),
];

#[component]
pub fn Brushes(brush: RwSignal<char>) -> impl IntoView {
    let button = move |(letter, name)| {
        view! {
            <button aria-pressed=move || (brush.get() == letter).to_string() on:click=move |_| brush.set(letter)>
                <i data-mark=letter></i>
                {say(name)}
            </button>
        }
    };
    view! { <div class="row brushes">{BRUSHES.map(button)}</div> }
}

#[component]
pub fn Sides(draft: Draft) -> impl IntoView {
    let field = move |label: Phrase, axis: usize| {
        let sides = move || {
            <[u8; 2]>::from(draft.extent())
                .map(|side| if side < Size::MIN { Size::MIN + 1 } else { side })
        };
        let resize = move |event: Event| {
            let (input, mut sides) = (event_target::<HtmlInputElement>(&event), sides());
            if !input.value_as_number().is_nan() {
                sides[axis] = (input.value_as_number() as u8).clamp(Size::MIN, Size::MAX);
            }
            input.set_value_as_number(sides[axis].into());
            if let Some(size) = Size::new(sides[0], sides[1]) {
                draft.resize(size);
            }
        };
        view! {
            <label>
                {say(label)}
                <input type="number" min=Size::MIN max=Size::MAX prop:value=move || sides()[axis] on:change=resize />
            </label>
        }
    };
    (field(text::WIDTH, 0), field(text::HEIGHT, 1))
}

#[component]
pub fn Files(draft: Draft) -> impl IntoView {
    let save = move |_| {
        let name = draft.level.get().map(|level| level.name().to_lowercase()).unwrap_or_default();
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = if words.is_empty() { "level".into() } else { words.join("-") };
        let _ = download(&format!("{stem}.txt"), &draft.text.get());
    };
    let link = move || {
        let content = Address::to("", "map", &draft.level.get().ok()?.to_code()).link();
        Some(view! { <CopyButton label=text::COPY_LINK content /> })
    };
    view! {
        <OpenFile on_file=move |file| draft.open(file) />
        <button on:click=save>{say(text::DOWNLOAD)}</button>
        {link}
    }
}
