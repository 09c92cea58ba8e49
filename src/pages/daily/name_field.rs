//! The field for the player's name, with the choice of who sees it.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::name::Name;
use crate::browser::focus::focus;
use crate::components::ui::confirm::Confirm;
use crate::components::ui::notice::complaint;
use crate::text::{self, say};

const JOIN: &str = ".invite .join";

#[component]
pub fn NameField(name: Name) -> impl IntoView {
    let is_public = move || name.public().unwrap_or(true);
    let playing_as = move || {
        view! {
            <p class="row playing-as">
                <span>{say(text::PLAYING_AS)} " " <bdi>{name.known.get()}</bdi></span>
                <button type="button" on:click=move |_| name.ask()>{say(text::CHANGE_NAME)}</button>
            </p>
        }
    };
    let audience =
        move || say(if is_public() { text::ALL_SEE_NAME } else { text::GROUPS_SEE_NAME });
    // Beside an invitation Enter leads to Join, which only a press of its own may do.
    let to_join = |key: KeyboardEvent| {
        let is_invited = document().query_selector(JOIN).is_ok_and(|button| button.is_some());
        if key.key() == "Enter" && !key.is_composing() && is_invited {
            key.prevent_default();
            focus(JOIN);
        }
    };
    view! {
        <Show when=move || name.is_asked.get() fallback=playing_as>
            <div class="row opener">
                <label for="daily-name">{say(text::YOUR_NAME)}</label>
                <input id="daily-name" autocomplete="off" dir="auto" aria-describedby="audience" bind:value=name.typed on:keydown=to_join />
            </div>
            <label class="tick">
                <input type="checkbox" prop:checked=is_public on:change:target=move |event| name.choice.set(Some(event.target().checked())) />
                {say(text::MAKE_NAME_PUBLIC)}
            </label>
        </Show>
        <p class="help" id="audience" prop:textContent=audience></p>
        <Show when=move || name.is_asked.get() && name.is_taken()>
            <div class="row">
                <button type="button" on:click=move |_| name.save()>{say(text::SAVE_NAME)}</button>
                <Show when=move || name.is_given() || name.attempt.read().is_some()>
                    <Confirm label=text::ERASE_NAME question=text::ERASING_LEAVES_ALIAS yes=text::ERASE_NOW on_yes=Callback::new(move |()| name.erase()) />
                </Show>
            </div>
        </Show>
        {move || name.error.get().map(complaint)}
    }
}
