//! The time until the next day's board.

use js_sys::Date;
use leptos::prelude::*;

use crate::browser::clock::{now, use_clock};
use crate::rules::daily::api::Today;
use crate::text::{self, fill};

/// When the day ends, by the steady clock, which setting the device's does not move.
#[derive(Clone, Copy)]
pub struct Deadline {
    end: f64,
    /// How far the device's clock was ahead of the steady one.
    lead: StoredValue<f64>,
}

impl Deadline {
    /// `today` must have just arrived.
    pub fn of(today: &Today) -> Self {
        let end = now() + Date::parse(&today.ends_at) - Date::parse(&today.now);
        Self { end, lead: StoredValue::new(Date::now() - now()) }
    }
}

#[component]
pub fn Countdown(deadline: Deadline, ask_again: Callback<()>) -> impl IntoView {
    let Deadline { end, lead } = deadline;
    let seconds = move || ((end - now()) / 1000.0).ceil() as u32;
    let left = RwSignal::new(seconds());
    use_clock(Memo::new(|_| Some(1000)), move || {
        left.set(seconds());
        // The steady clock may stop while the device sleeps, and then the other runs ahead of it.
        let has_slept = Date::now() - now() - lead.get_value() > 5000.0;
        lead.set_value(Date::now() - now());
        if seconds() == 0 || has_slept {
            ask_again.run(());
        }
    });
    let time =
        move || left.with(|left| format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60));
    view! { <span role="timer" prop:textContent=move || fill(text::NEXT_BOARD_IN, &[&time()])></span> }
}
