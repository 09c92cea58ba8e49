//! The groups on the daily's page: the one in view, the way to the others, and making a new one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use super::kept::KeptGroup;
use super::panel::GroupPanel;
use super::requests::{found, message};
use crate::browser::address::Address;
use crate::components::daily::name::Name;
use crate::components::settings::Settings;
use crate::components::ui::notice::complaint;
use crate::daily::clean_group_name;
use crate::text::{self, say};

/// The group comes before the `children`, and the rest after them.
#[component]
pub fn MyGroups(
    day: String,
    name: Name,
    has_welcome: Memo<bool>,
    children: Children,
) -> impl IntoView {
    let address = Settings::shared().address;
    let all = Memo::new(move |_| address.with(|_| KeptGroup::all()));
    let asked = Memo::new(move |_| address.read().query.get("group").map(str::to_lowercase));
    let shown = Memo::new(move |_| asked.get().or_else(|| Some(all.read().first()?.0.clone())));
    // The address would go on showing the group. A maker who has left still sees it, as it now is.
    let left = Trigger::new();
    let on_left = Callback::new(move |()| {
        address.update(|address| {
            address.query.set("group", "");
            address.show();
        });
        left.notify();
    });
    let panel = move || {
        left.track();
        shown.get().map(|id| view! { <GroupPanel id day=day.clone() name is_invited=asked.read().is_some() has_welcome on_left /> })
    };
    let others = move || {
        let others = all.get().into_iter().filter(|(id, _)| Some(id) != shown.read().as_ref());
        let link = |(id, group): (String, KeptGroup)| {
            view! { <a class="button" href=Address::to("daily", "group", &id).to_string()><bdi>{group.name}</bdi></a> }
        };
        let links: Vec<_> = others.map(link).collect();
        (!links.is_empty()).then(
            || view! { <nav class="row days" aria-label=say(text::OTHER_GROUPS)>{links}</nav> },
        )
    };
    view! { {panel} {others} {children()} <NewGroup /> }
}

#[component]
fn NewGroup() -> impl IntoView {
    let (typed, trouble, busy) =
        (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Ok(name) = clean_group_name(&typed.get()) else {
            return trouble.set(Some(say(text::BAD_GROUP_NAME).to_owned()));
        };
        busy.set(true);
        spawn_local(async move {
            match (found(name).await, busy.try_set(false)) {
                (_, Some(_)) => {}
                (Ok(id), None) => Address::to(&format!("group/{id}"), "", "").visit(),
                (Err(failure), None) => trouble.set(Some(message(&failure))),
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
                {move || trouble.get().map(complaint)}
            </form>
        </details>
    }
}
