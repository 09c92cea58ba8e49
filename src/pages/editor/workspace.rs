//! The grid, the text and the tools, side by side.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, KeyboardEvent};

use super::Draft;
use super::canvas::Canvas;
use super::rules::Rules;
use super::tools::{Brushes, Files, Sides};
use crate::browser::keyboard::is_behind_dialog;
use crate::browser::listener::use_listener;
use crate::components::ui::notice::complaint;
use crate::text::{self, fill, say};

#[component]
pub fn Workspace(draft: Draft, on_play: Callback<()>) -> impl IntoView {
    let brush = RwSignal::new('x');
    use_listener(&window(), "keydown", move |event| shortcut(event.unchecked_ref(), draft));
    use_listener(&window(), "dragover", |event| event.prevent_default());
    use_listener(&window(), "drop", move |event| {
        let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(file) = dropped.and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            draft.open(file);
        }
    });
    let error = Memo::new(move |_| {
        draft.file_error.get().or_else(|| Some(text::level_error(&draft.fault()?)))
    });
    let notes = move || {
        let notes = &draft.sheet.read().notes;
        let lines: Vec<_> = notes.iter().map(|(line, _)| line.to_string()).collect();
        if lines.is_empty() { String::new() } else { fill(text::NOTE_LINES, &[&lines.join(", ")]) }
    };
    let zoom = RwSignal::new(1);
    let magnify = move |_| zoom.update(|zoom| *zoom = if *zoom < 4 { *zoom * 2 } else { 1 });
    view! {
        <div class="editor">
            <div class="drawing">
                <Brushes brush />
                <div class="lens" style=move || format!("--zoom:{}", zoom.get())><Canvas draft brush /></div>
                <div class="row">
                    <Sides draft />
                    <button disabled=move || !draft.can_undo() on:click=move |_| draft.undo()>{say(text::UNDO)}</button>
                    <button disabled=move || !draft.can_redo() on:click=move |_| draft.redo()>{say(text::REDO)}</button>
                    <button on:click=magnify prop:textContent=move || fill(text::ZOOM, &[&zoom.get()])></button>
                </div>
                <Rules draft />
            </div>
            <div class="source">
                <div class="row">
                    <button class="primary" disabled=move || draft.level.read().is_err() on:click=move |_| on_play.run(())>
                        {say(text::PLAY)}
                    </button>
                    <Files draft />
                </div>
                {move || error.get().map(complaint)}
                <label for="level-text">{say(text::LEVEL_TEXT)}</label>
                <textarea
                    id="level-text"
                    rows="16"
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || draft.text.get()
                    on:input=move |event| draft.typed("text", |_| event_target_value(&event))
                ></textarea>
                <p class="help notes" role="status" prop:textContent=notes></p>
                <p class="help">{say(text::EDITOR_HELP)}</p>
            </div>
        </div>
    }
}

/// One history serves the grid and the text, so it stands in for the text field's own.
fn shortcut(event: &KeyboardEvent, draft: Draft) {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || is_behind_dialog(event) {
        return;
    }
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => draft.undo(),
        ("z", true) | ("y", false) => draft.redo(),
        _ => return,
    }
    event.prevent_default();
}
