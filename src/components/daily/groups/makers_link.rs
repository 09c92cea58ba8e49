//! The link that makes whoever opens it the group's maker. It outlasts the browser's storage.

use leptos::prelude::*;

use super::requests::{claim, message};
use crate::browser::address::Address;
use crate::components::daily::outbox::use_profile;
use crate::components::settings::Settings;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::notice::complaint;
use crate::text::{self, say};

/// The option of a group's address that holds the secret.
pub const OWNER: &str = "owner";

/// The secret is in the link and never in its text, since this page may be on a projector.
#[component]
pub fn MakersLink(id: String, owner: String) -> impl IntoView {
    let address = Address::to(&format!("group/{id}"), OWNER, &owner);
    view! {
        <div class="makers-link">
            <p>{say(text::KEEP_MAKERS_LINK)}</p>
            <div class="row">
                <CopyButton label=text::COPY_MAKERS_LINK content=address.link() />
                <a href=address.to_string()>{say(text::MAKERS_LINK)}</a>
            </div>
        </div>
    }
}

/// Keeps the secret if the server knows it, and then takes it out of the address.
#[component]
pub fn Claim(secret: String) -> impl IntoView {
    let (profile, address) = (use_profile(), Settings::shared().address);
    let claimed = LocalResource::new(move || claim(profile, secret.clone()));
    Effect::new(move || {
        if let Some(Ok(id)) = claimed.get() {
            let plain = Address::to(&format!("group/{id}"), "", "");
            plain.show();
            address.set(plain);
        }
    });
    let content = move || match claimed.get() {
        Some(Err(failure)) => complaint(message(&failure)),
        _ => view! { <p>{say(text::LOADING)}</p> }.into_any(),
    };
    view! { <div class="message">{content}</div> }
}
