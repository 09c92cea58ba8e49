//! Shows something from a lazy part, once that has arrived.

use futures::future::join;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::parts::Page;
use crate::browser::styles;
use crate::text::{self, say};

/// `load` fetches the part, which then shows what it has for `path`.
#[component]
pub fn Lazy<Loading>(load: impl Fn() -> Loading + 'static, path: String) -> impl IntoView
where
    Loading: Future<Output = Result<Page, SplitLoaderError>> + 'static,
{
    let part = LocalResource::new(move || {
        let both = join(load(), styles::apply());
        async {
            let (page, styles) = both.await;
            styles.ok().and(page.ok())
        }
    });
    let try_again = move |_| {
        part.set(None);
        part.refetch();
    };
    move || match part.get() {
        None => view! { <p class="message" role="status">{say(text::LOADING)}</p> }.into_any(),
        Some(Some(page)) => untrack(|| page(&path)),
        Some(None) => view! {
            <div class="message">
                <p role="alert">{say(text::PART_FAILED)}</p>
                <button class="primary" on:click=try_again>{say(text::TRY_AGAIN)}</button>
            </div>
        }
        .into_any(),
    }
}
