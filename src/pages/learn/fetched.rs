//! Files that the builder wrote, fetched when they are first shown.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlIFrameElement, MouseEvent};

use crate::browser::listener::origin;
use crate::browser::sharing::{Sent, copy};
use crate::fragment::SLOT;
use crate::pages::book::when_fetched;
use crate::text::{self, Language, say};

/// A lesson or a source file, with `piece` in its slot.
#[component]
pub fn Fetched(address: String, #[prop(optional, into)] piece: ViewFn) -> impl IntoView {
    when_fetched(address, move |html| {
        let (before, after) = html.split_once(SLOT).unwrap_or((html, ""));
        let prose = |html: &str| {
            view! { <div class="prose" inner_html=html.to_owned() on:click=press></div> }
        };
        (prose(before), piece.run(), prose(after)).into_any()
    })
}

/// Answers the buttons that the builder wrote.
fn press(click: MouseEvent) {
    copy_listing(&click).or_else(|| restart_program(&click));
}

fn restart_program(click: &Event) -> Option<()> {
    let frame = origin(click, "[data-restart]")?.parent_element()?.next_element_sibling()?;
    frame.dyn_into::<HtmlIFrameElement>().ok()?.content_window()?.location().reload().ok()
}

/// The builder puts a Copy button before each whole file. Where there is no clipboard, it selects.
fn copy_listing(click: &Event) -> Option<()> {
    let button = origin(click, "[data-copy]")?;
    let (listing, copied) = (button.next_element_sibling()?, say(text::COPIED));
    copy(&(listing.text_content()? + "\n"), move |outcome| {
        if outcome == Sent::Copied {
            button.set_text_content(Some(copied));
        } else if let Ok(Some(selection)) = window().get_selection() {
            let _ = selection.select_all_children(&listing);
        }
    });
    Some(())
}

/// Says who translated the page, where it is a translation.
#[component]
pub fn Credit() -> impl IntoView {
    let is_translated = Language::current() != Language::default();
    is_translated.then(|| view! { <p class="help credit">{say(text::MODEL_WRITTEN)}</p> })
}
