//! Files that the builder wrote, fetched when they are first shown.

use leptos::prelude::*;

use crate::browser::http::get_text;
use crate::components::ui::notice::complaint;
use crate::fragment::{SIGNATURE, SLOT};
use crate::text::{self, say};

/// Shows what `show` makes of a file once it has come, or else that it has not.
pub fn when_fetched(address: String, show: impl Fn(&str) -> AnyView + Send + 'static) -> AnyView {
    let answer = LocalResource::new(move || {
        let address = address.clone();
        async move { get_text(&address).await.filter(|file| file.starts_with(SIGNATURE)) }
    });
    let shown = move || match answer.get() {
        None => view! { <p class="help">{say(text::LOADING)}</p> }.into_any(),
        Some(None) => complaint(say(text::NOT_FETCHED)),
        Some(Some(file)) => untrack(|| show(&file)),
    };
    shown.into_any()
}

/// A lesson or a source file, with `piece` in its slot.
#[component]
pub fn Fetched(address: String, #[prop(optional, into)] piece: ViewFn) -> impl IntoView {
    when_fetched(address, move |html| {
        let (before, after) = html.split_once(SLOT).unwrap_or((html, ""));
        let prose =
            |html: &str| view! { <div class="prose" lang="en" inner_html=html.to_owned()></div> };
        (prose(before), piece.run(), prose(after)).into_any()
    })
}
