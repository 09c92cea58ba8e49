//! Opens a replay a part at a time, so that a long one shows its progress and the page still answers.

use leptos::prelude::*;

use crate::browser::clock::use_clock;
use crate::components::ui::document::dead_end;
use crate::rules::engine::{Game, Replay, Timeline, TimelineBuilder};
use crate::text::{self, say};

/// Ticks that are played without anyone noticing the wait.
pub const AT_ONCE: u32 = 200_000;

pub fn load_timeline<G: Game>(
    replay: Replay<G>,
    show: impl Fn(Timeline<G>) -> AnyView + Send + 'static,
) -> AnyView {
    let total = replay.ticks();
    let mut builder = TimelineBuilder::new(replay);
    let left = RwSignal::new(builder.advance(AT_ONCE));
    let builder = StoredValue::new(Some(builder));
    let period = Memo::new(move |_| matches!(left.get(), Ok(1..)).then_some(0));
    use_clock(period, move || {
        if let Some(builder) = builder.write_value().as_mut() {
            left.set(builder.advance(AT_ONCE / 4));
        }
    });
    let done = move || total - left.get().unwrap_or(0);
    let page = move || {
        if period.get().is_some() {
            return view! { <label class="message">{say(text::LOADING)} <progress max=total value=done></progress></label> }.into_any();
        }
        let Some(builder) = builder.write_value().take() else { return ().into_any() };
        match left.get_untracked().and_then(|_| builder.finish()) {
            Ok(timeline) => untrack(|| show(timeline)),
            Err(error) => dead_end(say(text::code_error(error))),
        }
    };
    page.into_any()
}
