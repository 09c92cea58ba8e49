//! The groups on the daily's page: the one in view, the way to the others, and making a new one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use super::panel::GroupPanel;
use super::requests::{found, message};
use super::saved::SavedGroup;
use super::state::Groups;
use crate::browser::address::Address;
use crate::components::ui::notice::complaint;
use crate::pages::daily::name::Name;
use crate::pages::daily::profile::Profile;
use crate::rules::daily::clean_group_name;
use crate::text::{self, say};

/// The group comes before the `children`, and the rest after them.
#[component]
pub fn MyGroups(day: String, name: Name, children: Children) -> impl IntoView {
    let groups: Groups = expect_context();
    let shown = Memo::new(move |_| groups.shown());
    let panel = move || {
        shown.get().map(|(id, saved)| view! { <GroupPanel id saved day=day.clone() name /> })
    };
    let others = move || {
        let others = groups.own().into_iter().filter(|group| Some(group) != shown.read().as_ref());
        let link = |(id, group): (String, SavedGroup)| {
            view! { <a class="button" href=Address::to("daily", "group", &id).to_string()><bdi>{group.name}</bdi></a> }
        };
        let links: Vec<_> = others.map(link).collect();
        (!links.is_empty()).then(
            || view! { <nav class="row days" aria-label=say(text::OTHER_GROUPS)>{links}</nav> },
        )
    };
    view! { {panel} {others} {children()} <p><a href="#/join">{say(text::JOIN_WITH_CODE)}</a></p> <NewGroup profile=groups.profile /> }
}

#[component]
fn NewGroup(profile: Profile) -> impl IntoView {
    let (typed, error, busy) =
        (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Ok(name) = clean_group_name(&typed.get()) else {
            return error.set(Some(say(text::BAD_GROUP_NAME).to_owned()));
        };
        busy.set(true);
        spawn_local(async move {
            match (found(profile, name).await, busy.try_set(false)) {
                (_, Some(_)) => {}
                (Ok(id), None) => Address::to(&format!("group/{id}"), "", "").visit(),
                (Err(failure), None) => error.set(Some(message(&failure))),
            }
        });
    };
    view! {
        <details class="new-group">
            <summary>{say(text::WITH_FRIENDS)}</summary>
            <form class="panel" on:submit=submit>
                <p>{say(text::ABOUT_GROUPS)}</p>
                <label for="group-name">{say(text::GROUP_NAME)}</label>
                <div class="row opener">
                    <input id="group-name" autocomplete="off" dir="auto" bind:value=typed />
                    <button disabled=busy>{say(text::MAKE_GROUP)}</button>
                </div>
                {move || error.get().map(complaint)}
            </form>
        </details>
    }
}
