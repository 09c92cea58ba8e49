//! Files in and out.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

/// The file's text, as `engine::decode` would give it: the browser too reads UTF-16 by its mark.
pub async fn read(file: File) -> Option<String> {
    let text = gloo_file::futures::read_as_text(&gloo_file::File::from(file)).await.ok()?;
    Some(text.replace('\0', ""))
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
