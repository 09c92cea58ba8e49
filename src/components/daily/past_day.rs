//! A past day's winners, and its board to practise on.

use leptos::prelude::*;

use super::client::use_answer;
use super::entry::Practice;
use super::standings::Standings;
use crate::components::snake_game::thumbnail::Thumbnail;
use crate::components::ui::document::Document;
use crate::daily::api::Challenge;
use crate::text::{self, say};

#[component]
pub fn PastDay(day: StoredValue<String>) -> impl IntoView {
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
