//! What only a group's maker can do.

use js_sys::Number;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::MouseEvent;

use super::boards::everyone;
use super::makers_link::MakersLink;
use super::requests::{dissolve, forget_removals, message, remove, replace_link, set_open, work};
use super::saved::SavedGroup;
use crate::browser::address::Address;
use crate::browser::files::download;
use crate::components::ui::confirm::Confirm;
use crate::components::ui::notice::complaint;
use crate::pages::daily::client::{Answer, Failure};
use crate::pages::daily::profile::Profile;
use crate::rules::daily::groups::Week;
use crate::rules::daily::week_as_csv;
use crate::rules::daily::work::GroupWork;
use crate::text::{self, Language, fill, say};

#[component]
pub fn Manage(
    profile: Profile,
    id: String,
    owner: String,
    week: Signal<Option<Week>>,
    changed: Trigger,
) -> impl IntoView {
    let (keys, error) = (StoredValue::new((id.clone(), owner.clone())), RwSignal::new(None));
    let report = move |answer: Answer<()>| {
        let message = answer.err().map(|failure| match failure {
            Failure::Refused { status: 403, .. } => say(text::ONLY_THE_MAKER).to_owned(),
            // If it is the group that is gone, the page is about to say so instead.
            Failure::Refused { status: 404, .. } => say(text::ALREADY_LEFT).to_owned(),
            _ => message(&failure),
        });
        if error.try_set(message).is_none() {
            changed.notify();
        }
    };
    let on_remove = Callback::new(move |member: String| {
        let (id, owner) = keys.get_value();
        spawn_local(async move { report(remove(&id, &member, owner).await) });
    });
    let removed = move || week.get().map_or(0, |week| week.removed);
    let let_back = move |_| {
        let (id, owner) = keys.get_value();
        spawn_local(async move { report(forget_removals(&id, owner).await) });
    };
    let is_open = move || week.get().is_some_and(|week| week.open);
    let toggle_joining = move |click: MouseEvent| {
        // The second half of a double click would undo the first.
        if click.detail() > 1 {
            return;
        }
        let ((id, owner), open) = (keys.get_value(), !is_open());
        spawn_local(async move { report(set_open(&id, owner, open).await) });
    };
    let on_replace = Callback::new(move |()| {
        let (id, owner) = keys.get_value();
        let visit = |new: String| Address::to(&format!("group/{new}"), "", "").visit();
        spawn_local(async move { report(replace_link(profile, &id, owner).await.map(visit)) });
    });
    let on_delete = Callback::new(move |()| {
        let (id, owner) = keys.get_value();
        spawn_local(async move {
            match dissolve(profile, &id, owner).await {
                Ok(()) => Address::to("daily", "", "").visit(),
                failed => report(failed),
            }
        });
    });
    let on_resign = Callback::new(move |()| {
        let (id, _) = keys.get_value();
        if SavedGroup::load(profile, &id).is_some_and(|saved| saved.member.is_some()) {
            SavedGroup::change(profile, &id, |saved| saved.owner = None);
        } else {
            SavedGroup::forget(profile, &id);
        }
        Address::to("daily", "", "").visit();
    });
    let on_download = move |_| {
        let ((id, owner), Some(week)) = (keys.get_value(), week.get()) else { return };
        spawn_local(
            async move { report(work(&id, owner).await.map(|work| save_sheet(&week, &work))) },
        );
    };
    let joining = move || say(if is_open() { text::CLOSE_JOINING } else { text::OPEN_JOINING });
    view! {
        <details class="manage">
            <summary>{say(text::MANAGE_GROUP)}</summary>
            <div class="panel">
                <div class="row">
                    <button on:click=on_download>{say(text::DOWNLOAD_WEEK)}</button>
                    <button on:click=toggle_joining prop:textContent=joining></button>
                </div>
                <div class="row">
                    <RemoveMember week on_remove />
                    <Show when=move || removed() != 0>
                        <button on:click=let_back prop:textContent=move || fill(text::LET_BACK, &[&removed()])></button>
                    </Show>
                </div>
                <div class="row">
                    <Confirm label=text::REPLACE_LINK question=text::REPLACING_ENDS_OLD yes=text::REPLACE_NOW on_yes=on_replace />
                </div>
                <div class="row">
                    <Confirm label=text::DELETE_GROUP question=text::DELETING_ERASES yes=text::DELETE_NOW on_yes=on_delete />
                </div>
                {move || error.get().map(complaint)}
                <MakersLink id owner />
                <div class="row">
                    <Confirm label=text::STOP_MANAGING question=text::STOPPING_NEEDS_LINK yes=text::STOP_NOW on_yes=on_resign />
                </div>
            </div>
        </details>
    }
}

#[component]
fn RemoveMember(week: Signal<Option<Week>>, on_remove: Callback<String>) -> impl IntoView {
    let chosen = RwSignal::new(String::new());
    // Each member's label and id, by name, so that a new score does not reorder an open list.
    let members = Memo::new(move |_| {
        let Some(week) = week.get() else { return Vec::new() };
        let labelled = week.members.iter().zip(everyone(&week, None)).map(|(member, line)| {
            let mark = if line.tag.is_empty() { "" } else { " #" };
            (format!("{}{mark}{}", member.name, line.tag), member.member.clone())
        });
        let mut members: Vec<_> = labelled.collect();
        members.sort();
        members
    });
    let on_yes = Callback::new(move |()| {
        on_remove.run(chosen.get_untracked());
        chosen.set(String::new());
    });
    view! {
        <select aria-label=say(text::MEMBER) bind:value=chosen>
            <option value="">{say(text::CHOOSE_MEMBER)}</option>
            <For each=move || members.get() key=Clone::clone let:member>
                <option value=member.1>{member.0}</option>
            </For>
        </select>
        <Show when=move || !chosen.read().is_empty()>
            <Confirm label=text::REMOVE_MEMBER question=text::REMOVING_ERASES yes=text::REMOVE_NOW on_yes />
        </Show>
    }
}

fn save_sheet(week: &Week, work: &GroupWork) {
    if let (Some(monday), Ok(csv)) = (week.days.first(), week_as_csv(week, work, separator())) {
        let _ = download(&format!("gamebox-week-{monday}.csv"), &csv);
    }
}

/// Excel splits at semicolons wherever a comma is the decimal mark, as in Spain but not in Mexico.
/// The browser's language tells the region, unless the page has been put into another than English.
fn separator() -> u8 {
    let (browser, page) =
        (window().navigator().language().unwrap_or_default(), Language::current());
    let is_browsers = page == Language::default() || Language::from_tag(&browser) == Some(page);
    let half = Number::from(0.5).to_locale_string(if is_browsers { &browser } else { page.tag() });
    if half.includes(",", 0) { b';' } else { b',' }
}
