//! Tells a player, once, that the browser may clear the saves and that a file can keep them.

use leptos::prelude::*;

use crate::browser::storage;
use crate::components::round::root::Playing;
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, say};

/// Is there once the player has been offered the file, or has found its page.
pub const OFFERED: &str = "saves-offered";

/// It waits for a running game, and goes when the next one starts.
#[component]
pub fn Offer(playing: Playing) -> impl IntoView {
    let is_shown = RwSignal::new(false);
    Effect::new(move || {
        if playing.0.get() {
            is_shown.set(false);
        } else if storage::may_be_cleared() && storage::load_text(OFFERED).is_none() {
            storage::save(OFFERED, "");
            is_shown.set(true);
        }
    });
    let hide = move |_| is_shown.set(false);
    move || {
        is_shown.get().then(|| view! {
            <div class="notice offer">
                <p role="status">{say(text::SAVES_AT_RISK)} " " <a href="#/saves" on:click=hide>{say(text::KEEP_A_COPY)}</a></p>
                <button class="tool" aria-label=say(text::DISMISS) on:click=hide>
                    <Icon path=icon::CLOSE />
                </button>
            </div>
        })
    }
}
