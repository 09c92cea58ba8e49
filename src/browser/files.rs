//! Files in and out, and the clipboard.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

/// The file's first `limit + 1` bytes: enough to see that it is too large, without reading it all.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64 + 1.0).ok()?;
    Some(Uint8Array::new(&start.array_buffer().await.ok()?).to_vec())
}

/// Offers `text` as a file to save.
pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Url::revoke_object_url(&address)
}

/// Whether `text` reached the clipboard. Pages served without HTTPS have none.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}
