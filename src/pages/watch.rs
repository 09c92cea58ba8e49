//! `#/watch`: the computer plays.

use leptos::prelude::*;

use super::Named;
use crate::components::autopilot::Autopilot;
use crate::components::notice::Notice;
use crate::components::settings::Settings;
use crate::components::text::{self, fill, say};

#[component]
pub fn WatchPage() -> impl IntoView {
    let settings = expect_context::<Settings>();
    let pilot = Memo::new(move |_| {
        settings.query.read().get("pilot").unwrap_or("safe").to_ascii_lowercase()
    });
    let greedy = move || pilot.get() == "greedy";
    let complaint = move || {
        let is_known = greedy() || pilot.get() == "safe";
        (!is_known).then(|| fill(text::BAD_OPTION, &[&"pilot", &pilot.get(), &"safe | greedy"]))
    };
    let choose = move |event| {
        settings.address.update(|address| {
            address.query.set("pilot", &event_target_value(&event));
            address.show();
        });
    };
    view! {
        <Named title=text::WATCH_COMPUTER />
        <Notice message=complaint />
        <div class="bar">
            <label for="pilot">{say(text::PILOT)}</label>
            <select id="pilot" on:change=choose>
                <option value="safe">{say(text::PILOT_SAFE)}</option>
                <option value="greedy" prop:selected=greedy>{say(text::PILOT_GREEDY)}</option>
            </select>
        </div>
        {move || view! { <Autopilot options=settings.game.get() greedy=greedy() whole_page=true /> }}
    }
}
