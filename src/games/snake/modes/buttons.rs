//! A row of buttons that switch modes on and off, for a game that is not the settings' own.

use leptos::prelude::*;

use super::choices::mode_picture;
use crate::components::ui::icon::Icon;
use crate::rules::snake::Modes;
use crate::text::mode_word;

#[component]
pub fn ModeButtons(
    modes: Signal<Modes>,
    /// Is given a mode's name, and its new value.
    on_choose: Callback<(&'static str, &'static str)>,
) -> impl IntoView {
    let switch = move |&(name, values): &(&'static str, &'static str)| {
        let [off, on] = Modes::words(values).collect::<Vec<_>>()[..] else { return None };
        let is_on = move || modes.get().value_of(name) == on;
        Some(view! {
            <button aria-pressed=move || is_on().to_string() on:click=move |_| on_choose.run((name, if is_on() { off } else { on }))>
                <Icon path=mode_picture(name) />
                {mode_word(if on == "on" { name } else { on })}
            </button>
        })
    };
    view! { <div class="row">{Modes::SPELLINGS.iter().map(switch).collect_view()}</div> }
}
