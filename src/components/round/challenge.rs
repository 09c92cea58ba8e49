//! Sends a finished game to a friend, as a link that dares them to beat it.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement, SubmitEvent};

use super::Contest;
use crate::browser::address::Address;
use crate::browser::person::Person;
use crate::browser::sharing::{Sent, send};
use crate::browser::storage;
use crate::text::{self, fill, say};

/// The name that the player signs with, if they have given one.
pub const NAME_KEY: &str = "challenger";

/// The first challenge asks for a name, which may be left empty. Later ones go at one press, and then
/// show the name in case it should change.
#[component]
pub fn Challenge(code: String, feat: String) -> impl IntoView {
    let label =
        if use_context::<Contest>().is_some() { text::CHALLENGE_BACK } else { text::CHALLENGE };
    let signed = storage::load_text(&Person::current().key(NAME_KEY));
    let (was_asked, shows_name, field) =
        (signed.is_some(), RwSignal::new(false), NodeRef::<Input>::new());
    // What the field shows. Another tab may store another name meanwhile.
    let name = StoredValue::new(signed.unwrap_or_default());
    Effect::new(move |_| field.get().filter(|_| !was_asked).map(|field| field.focus()));
    // The link that was last sent, and how that went.
    let sent = RwSignal::new((String::new(), None));
    let offer = move |submit: SubmitEvent| {
        submit.prevent_default();
        if !shows_name.get() {
            shows_name.set(true);
            if !was_asked {
                return;
            }
        }
        if !was_asked {
            storage::save(&Person::current().key(NAME_KEY), &name.get_value());
        }
        let link = Address::to(&format!("challenge/{code}"), "from", &name.get_value()).link();
        let report = link.clone();
        send(&fill(text::DARE, &[&feat]), &link, move |outcome| {
            sent.try_set((report, Some(outcome)));
        });
    };
    let sign = move |event| {
        name.set_value(event_target_value(&event).trim().to_owned());
        storage::save(&Person::current().key(NAME_KEY), &name.get_value());
        sent.set((String::new(), None));
    };
    let outcome = move || sent.read().1;
    let caption = move || match outcome() {
        Some(Sent::Copied) => say(text::LINK_COPIED),
        _ => say(if shows_name.get() { text::SEND } else { label }),
    };
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let name_field = move || {
        view! {
            <input
                node_ref=field
                aria-label=say(text::SIGN_IT)
                placeholder=say(text::YOUR_NAME)
                maxlength="24"
                autocomplete="nickname"
                value=name.get_value()
                on:input=sign
            />
        }
    };
    view! {
        <form class="challenge" on:submit=offer>
            {move || shows_name.get().then(name_field)}
            <button aria-live="polite" prop:textContent=caption></button>
            <input
                hidden=move || outcome() != Some(Sent::Failed)
                readonly
                aria-label=say(text::LINK_TO_SEND)
                prop:value=move || sent.read().0.clone()
                on:focus=select
            />
        </form>
    }
}
