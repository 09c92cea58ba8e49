//! An effect for code that the first page and the embeds download.

use leptos::prelude::*;

/// The same as `Effect::new`, which the compiler copies for each closure that it is given.
/// Boxed closures all have one type, so they share one copy.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}
