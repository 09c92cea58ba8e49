//! Taking turns at one browser.

use leptos::prelude::*;

use super::outbox::Outbox;
use super::profile::Profile;
use crate::browser::focus::focus;
use crate::browser::person::Person;
use crate::text::{self, fill, say};

/// Hands the browser to a new person, who may then turn out to be one of the [`EarlierPeople`].
#[component]
pub fn SomeoneElse() -> impl IntoView {
    let outbox: Outbox = expect_context();
    let hand_over = move |_| outbox.switch_to(Profile(Person::newcomer()));
    view! { <button type="button" class="someone-else" on:click=hand_over>{say(text::SOMEONE_ELSE)}</button> }
}

/// A button for each person who has played here.
#[component]
pub fn EarlierPeople() -> impl IntoView {
    let outbox: Outbox = expect_context();
    let mut people: Vec<_> =
        Profile::all().into_iter().map(|profile| (profile.name(), profile)).collect();
    people.sort_by_key(|(name, _)| name.to_lowercase());
    let button = |(name, profile): &(String, Profile)| {
        let (profile, place) = (*profile, profile.0.place());
        let label = match people.iter().filter(|(other, _)| other == name).count() {
            _ if name.is_empty() => fill(text::PLAYER_NUMBER, &[&place]),
            1 => name.clone(),
            _ => format!("{name} ({place})"),
        };
        view! { <button type="button" on:click=move |_| outbox.switch_to(profile)><bdi>{label}</bdi></button> }
    };
    (!people.is_empty()).then(|| {
        // The button that led here has gone, and the focus with it.
        Effect::new(|| focus("#daily-name"));
        view! {
            <div class="row people" role="group" aria-labelledby="played-before">
                <p class="aside" id="played-before">{say(text::PLAYED_BEFORE)}</p>
                {people.iter().map(button).collect_view()}
            </div>
        }
    })
}
