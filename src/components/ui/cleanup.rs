//! A signal remembers each reader until that reader runs again, which a removed one never does.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// Call this in a closure or a memo that is made again and again while its signals live on.
/// Otherwise each copy leaves an entry in them, which costs memory and time at every change.
pub fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}
