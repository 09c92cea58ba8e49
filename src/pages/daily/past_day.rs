//! A day's winners, and once it is final, its board to practise on.

use leptos::prelude::*;

use super::board::{Practice, is_playable, picture};
use super::client::use_answer;
use super::standings::{DaysTable, use_standings};
use crate::browser::subpage::{Subpage, use_subpage};
use crate::components::ui::document::Document;
use crate::rules::daily::api::{Challenge, DayState};
use crate::text::{self, fill, say};

#[component]
pub fn PastDay(day: StoredValue<String>) -> impl IntoView {
    let standings = use_standings(day.get_value());
    let known = move || standings.get()?.ok();
    let is_public = Memo::new(move |_| {
        known().is_some_and(|day| day.has_board && day.state == DayState::Final)
    });
    let (practice, board) = (use_subpage(".preview .primary"), RwSignal::new(None));
    let grace = move || {
        let minutes = known().filter(|day| day.has_board)?.minutes_left?;
        Some(view! { <p class="panel" role="status">{fill(text::IN_GRACE, &[&minutes])}</p> })
    };
    let page = move || {
        match practice.is_on().then(|| board.get()).flatten() {
        Some(board) => view! { <Practice board on_back=Callback::new(move |()| practice.leave()) /> }.into_any(),
        None => view! {
            <Document title=text::DAILY>
                <p class="facts"><b>{day.get_value()}</b> <a href="#/daily">{say(text::TODAY)}</a></p>
                {grace}
                <DaysTable day=day.get_value() standings />
                {move || board.read().as_ref().map(|board| preview(board, practice))}
            </Document>
        }
        .into_any(),
    }
    };
    // The server has the board only for a day that is final.
    Effect::new(move || {
        if is_public.get() {
            let answer = use_answer::<Challenge>(move || format!("daily/{}", day.get_value()));
            Effect::new(move || board.set(answer.get().and_then(Result::ok).filter(is_playable)));
        }
    });
    view! { <div class="daily">{page}</div> }
}

fn preview(board: &Challenge, practice: Subpage) -> impl IntoView + use<> {
    view! {
        <div class="panel preview">
            {picture(board)}
            <button class="primary" on:click=move |_| practice.enter()>{say(text::PRACTISE)}</button>
        </div>
    }
}
