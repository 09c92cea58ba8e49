//! Notices that the player has looked away.

use leptos::prelude::*;

use super::listener::{began_in, use_listener};

/// Calls `lost` when the tab is hidden or closed, the window loses focus,
/// or the focus enters something that matches `elsewhere`.
pub fn use_attention(elsewhere: &'static str, lost: impl Fn() + Copy + 'static) {
    use_listener(&window(), "blur", move |_| lost());
    use_listener(&window(), "pagehide", move |_| lost());
    use_listener(&document(), "visibilitychange", move |_| {
        if document().hidden() {
            lost();
        }
    });
    use_listener(&document(), "focusin", move |event| {
        if began_in(event, elsewhere) {
            lost();
        }
    });
}
