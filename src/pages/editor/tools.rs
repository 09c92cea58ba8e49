//! The editor's brushes, size fields and file buttons.

use leptos::prelude::*;
use web_sys::Event;

use super::Draft;
use crate::browser::address::Address;
use crate::browser::files::download;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::open_file::OpenFile;
use crate::rules::snake::Size;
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
    let sides = move || {
        <[u8; 2]>::from(draft.extent())
            .map(|side| if side < Size::MIN { Size::MIN + 1 } else { side })
    };
    let field = move |name: &'static str, label: Phrase, axis: usize| {
        let resize = move |side: u8| {
            let mut sides = sides();
            sides[axis] = side.clamp(Size::MIN, Size::MAX);
            if let Some(size) = Size::new(sides[0], sides[1]) {
                draft.resize(name, size);
            }
        };
        // What the field holds while that is no size yet, such as the 1 of 12.
        let unfinished = RwSignal::new(None);
        let input = move |event: Event| {
            let typed = event_target_value(&event);
            let side = side_of(&typed).filter(|&side| side >= Size::MIN);
            unfinished.set(side.is_none().then_some(typed));
            if let Some(side) = side {
                resize(side);
            }
        };
        let finish = move || {
            if let Some(side) = unfinished.write().take().and_then(|typed| side_of(&typed)) {
                resize(side);
            }
        };
        view! {
            <label>
                {say(label)}
                <input
                    type="number"
                    min=Size::MIN
                    max=Size::MAX
                    prop:value=move || unfinished.get().unwrap_or_else(|| sides()[axis].to_string())
                    on:input=input
                    on:change=move |_| finish()
                    on:blur=move |_| finish()
                />
            </label>
        }
    };
    (field("width", text::WIDTH, 0), field("height", text::HEIGHT, 1))
}

/// A number field may hold `2.5` or `9999`, and `as` makes the nearest byte of those.
fn side_of(typed: &str) -> Option<u8> {
    typed.parse::<f64>().ok().map(|number| number as u8)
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
