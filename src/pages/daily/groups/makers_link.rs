//! The link that makes whoever opens it the group's maker. It outlasts the browser's storage.

use leptos::prelude::*;

use super::requests::{claim, message};
use super::saved::SavedGroup;
use crate::browser::address::Address;
use crate::browser::person::Person;
use crate::components::settings::Settings;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::notice::complaint;
use crate::pages::daily::outbox::{Outbox, use_profile};
use crate::pages::daily::profile::Profile;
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

/// What a maker's link opens. Whoever played last at this browser may be a pupil, so it asks first.
#[component]
pub fn Claim(secret: String) -> impl IntoView {
    let current = use_profile();
    let has_it =
        SavedGroup::all(current).iter().any(|(_, saved)| saved.owner.as_ref() == Some(&secret));
    let maker = RwSignal::new((has_it || current.name().is_empty()).then_some(current));
    let outbox: Outbox = expect_context();
    let someone_else = move |_| {
        let newcomer = Profile(Person::newcomer());
        outbox.switch_to(newcomer);
        maker.set(Some(newcomer));
    };
    move || {
        match maker.get() {
        Some(profile) => view! { <Claiming profile secret=secret.clone() /> }.into_any(),
        None => view! {
            <div class="message">
                <p>{say(text::WHO_IS_THE_MAKER)}</p>
                <div class="row people">
                    <button on:click=move |_| maker.set(Some(current))><bdi>{current.name()}</bdi></button>
                    <button on:click=someone_else>{say(text::SOMEONE_ELSE)}</button>
                </div>
            </div>
        }
        .into_any(),
    }
    }
}

/// Keeps the secret if the server knows it, and then takes it out of the address.
#[component]
fn Claiming(profile: Profile, secret: String) -> impl IntoView {
    let address = Settings::shared().address;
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
