//! Shows something from a lazy part, once that has arrived.

use futures::future::join3;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::parts::{Page, Part};
use crate::browser::focus::{remember_focus, restore_focus};
use crate::browser::{public_url, styles};
use crate::components::ui::document::loading;
use crate::text::{self, say};

#[derive(Clone, Copy)]
enum Download {
    Pending,
    Arrived(Page),
    Failed,
}

/// Fetches the part, its styles and the address for its links, and shows what it has for `path`.
#[component]
pub fn Lazy(part: Part, path: String) -> impl IntoView {
    let download = RwSignal::new(Download::Pending);
    let fetch = move || {
        download.set(Download::Pending);
        spawn_local(async move {
            let outcome = match join3(part.load(), styles::apply(), public_url::fetch()).await {
                (Ok(page), Ok(()), _) => Download::Arrived(page),
                _ => Download::Failed,
            };
            // The visitor may have gone elsewhere meanwhile.
            download.try_set(outcome);
        });
    };
    fetch();
    let try_again = move |_| {
        remember_focus();
        fetch();
    };
    // Another try, or another language, replaces whatever had the focus.
    Effect::new(move || {
        download.track();
        restore_focus();
    });
    move || match download.get() {
        Download::Pending => loading(),
        Download::Arrived(page) => untrack(|| page(&path)),
        Download::Failed => view! {
            <div class="message">
                <p role="alert">{say(text::PART_FAILED)}</p>
                <button id="try-again" class="primary" on:click=try_again>
                    {say(text::TRY_AGAIN)}
                </button>
            </div>
        }
        .into_any(),
    }
}
