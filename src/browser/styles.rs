//! The style sheet of the lazy parts. `index.html` has its link, in a template.

use std::cell::RefCell;

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlElement, HtmlTemplateElement};

thread_local! {
    /// The link once it is in the page, and the promise of its sheet.
    static SHEET: RefCell<Option<(HtmlElement, Promise)>> = const { RefCell::new(None) };
}

/// Fetches the sheet once, and again only if that failed. The link's `media` keeps it from applying,
/// which would lay a running game out again.
pub async fn fetch() -> Result<HtmlElement, JsValue> {
    let (link, arrival) = SHEET.take().map_or_else(add_link, Ok)?;
    SHEET.set(Some((link.clone(), arrival.clone())));
    if let Err(error) = arrival.await {
        SHEET.set(None);
        link.remove();
        return Err(error);
    }
    Ok(link)
}

pub async fn apply() -> Result<(), JsValue> {
    fetch().await?.remove_attribute("media")
}

fn add_link() -> Result<(HtmlElement, Promise), JsValue> {
    let template = document().get_element_by_id("more-styles").ok_or("no template")?;
    let link = template.dyn_ref::<HtmlTemplateElement>().and_then(|it| it.content().first_child());
    let link: HtmlElement = link.ok_or("no link")?.clone_node()?.unchecked_into();
    let arrival = Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    });
    document().head().ok_or("no head")?.append_child(&link)?;
    Ok((link, arrival))
}
