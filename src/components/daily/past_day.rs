//! A past day's winners, and its board to practise on.

use leptos::prelude::*;

use super::client::use_answer;
use super::entry::Practice;
use super::standings::Standings;
use crate::browser::detour::use_detour;
use crate::components::snake_game::thumbnail::Thumbnail;
use crate::components::ui::document::Document;
use crate::daily::api::Challenge;
use crate::text::{self, say};

#[component]
pub fn PastDay(day: StoredValue<String>) -> impl IntoView {
    let challenge = use_answer::<Challenge>(move || format!("/{}", day.get_value()));
    let setup = move || challenge.get()?.ok()?.setup();
    let practice = use_detour(".preview .primary");
    let board = move || {
        Some(view! {
            <div class="panel preview">
                <Thumbnail setup=setup()? />
                <button class="primary" on:click=move |_| practice.enter()>{say(text::PRACTISE)}</button>
            </div>
        })
    };
    let page = move || {
        match practice.is_on().then(setup).flatten() {
        Some(setup) => view! { <Practice setup on_back=Callback::new(move |()| practice.leave()) /> }.into_any(),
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
