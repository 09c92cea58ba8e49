//! What the first bundle shows in place of something that only the full one has.

use leptos::prelude::*;

use crate::browser::bundle::use_full_bundle;
use crate::components::ui::anew::anew;
use crate::text::{self, Phrase, say};

/// Sends for the full bundle, which takes over if this is still on the screen when it arrives.
pub fn full_bundle_to_come(failure: Phrase) -> AnyView {
    let has_failed = RwSignal::new(false);
    use_full_bundle(move || has_failed.set(true));
    let words = move || say(if has_failed.get() { failure } else { text::LOADING }).to_owned();
    anew(view! { <p class="message to-come" role="status" prop:textContent=words></p> })
}
