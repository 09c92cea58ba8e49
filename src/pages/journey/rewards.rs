//! The colours and fruits that stars unlock. One that is unlocked is put on with a press.

use leptos::prelude::*;

use crate::components::settings::Settings;
use crate::games::snake::looks::likeness;
use crate::rules::journey::REWARDS;
use crate::text::{self, look_word, say};

#[component]
pub fn Rewards(total: u32) -> impl IntoView {
    let settings = Settings::shared();
    let reward = move |(price, option, value): (u32, &'static str, &'static str)| {
        let is_worn = move || settings.query.read().get(option) == Some(value);
        let is_locked = total < price;
        let wear = move |_| settings.choose(option, if is_worn() { "" } else { value });
        view! {
            <button disabled=is_locked aria-pressed=move || is_worn().to_string() on:click=wear>
                {likeness(option, value)}
                {look_word(value)}
                <small>{format!("★\u{a0}{price}")}</small>
            </button>
        }
    };
    view! {
        <h3>{say(text::STARS_UNLOCK)}</h3>
        <div class="row rewards">{REWARDS.map(reward)}</div>
    }
}
