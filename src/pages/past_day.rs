//! `#/daily/DAY`: a past day's winners, and its board to practise on.

use leptos::prelude::*;

use super::{Document, dead_end};
use crate::components::daily::client::use_answer;
use crate::components::daily::entry::Practice;
use crate::components::daily::standings::Standings;
use crate::components::text::{self, say};
use crate::components::thumbnail::Thumbnail;
use crate::daily::api::Challenge;

pub fn past_day_page(day: &str) -> AnyView {
    // The day becomes part of a request's path.
    match day.len() == 10 && day.chars().all(|c| c == '-' || c.is_ascii_digit()) {
        true => view! { <PastDay day=StoredValue::new(day.to_owned()) /> }.into_any(),
        false => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

#[component]
fn PastDay(day: StoredValue<String>) -> impl IntoView {
    let challenge = use_answer::<Challenge>(move || format!("/{}", day.get_value()));
    let practising = RwSignal::new(None);
    let board = move || {
        let setup = challenge.get()?.ok()?.setup()?;
        Some(view! {
            <div class="panel preview">
                <Thumbnail setup=setup.clone() />
                <button class="primary" on:click=move |_| practising.set(Some(setup.clone()))>{say(text::PRACTISE)}</button>
            </div>
        })
    };
    let page = move || {
        match practising.get() {
        Some(setup) => view! { <Practice setup on_back=Callback::new(move |()| practising.set(None)) /> }.into_any(),
        None => view! {
            <Document title=text::DAILY>
                <p class="facts"><b>{day.get_value()}</b> <a href="#/daily">{say(text::TODAY)}</a></p>
                <Standings day=day.get_value().into() />
                {board}
            </Document>
        }
        .into_any(),
    }
    };
    view! { <div class="daily">{page}</div> }
}
