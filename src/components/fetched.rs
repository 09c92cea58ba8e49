//! HTML that the site's build wrote, fetched when it is first shown.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::notice::complaint;
use super::text::{self, say};
use crate::browser::http::get_text;
use crate::fragment::{SIGNATURE, SLOT};

#[component]
pub fn Fetched(address: String, #[prop(optional, into)] piece: ViewFn) -> impl IntoView {
    let answer = RwSignal::new(None);
    spawn_local(async move {
        answer.try_set(Some(get_text(&address).await.filter(|html| html.starts_with(SIGNATURE))));
    });
    move || match answer.get() {
        None => view! { <p class="help">{say(text::LOADING)}</p> }.into_any(),
        Some(None) => complaint(say(text::NOT_FETCHED)),
        Some(Some(html)) => {
            let (before, after) = html.split_once(SLOT).unwrap_or((&html, ""));
            let prose = |html: &str| view! { <div class="prose" lang="en" inner_html=html.to_owned()></div> };
            (prose(before), untrack(|| piece.run()), prose(after)).into_any()
        }
    }
}
