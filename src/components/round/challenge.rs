//! Sends a finished game to a friend, as a link that dares them to beat it.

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

/// One press sends the link, with the name beside the button if there is one.
#[component]
pub fn Challenge(code: String, feat: String) -> impl IntoView {
    let label =
        if use_context::<Contest>().is_some() { text::CHALLENGE_BACK } else { text::CHALLENGE };
    // What the field shows. Another tab may store another name meanwhile.
    let name =
        StoredValue::new(storage::load_text(&Person::current().key(NAME_KEY)).unwrap_or_default());
    // The link that was last sent, and how that went.
    let sent = RwSignal::new((String::new(), None));
    let offer = move |submit: SubmitEvent| {
        submit.prevent_default();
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
    let caption =
        move || say(if outcome() == Some(Sent::Copied) { text::LINK_COPIED } else { label });
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <form class="challenge" on:submit=offer>
            <button aria-live="polite" prop:textContent=caption></button>
            <input
                aria-label=say(text::SIGN_IT)
                placeholder=say(text::YOUR_NAME)
                maxlength="24"
                autocomplete="nickname"
                value=name.get_value()
                on:input=sign
            />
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
