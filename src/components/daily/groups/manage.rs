//! What only a group's maker can do.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::boards::everyone;
use super::requests::{dissolve, message, remove};
use crate::browser::address::Address;
use crate::browser::files::download;
use crate::components::ui::confirm::Confirm;
use crate::components::ui::notice::complaint;
use crate::daily::groups::Week;
use crate::daily::week_as_csv;
use crate::text::{self, say};

#[component]
pub fn Manage(
    id: String,
    owner: String,
    week: Signal<Option<Week>>,
    changed: Trigger,
) -> impl IntoView {
    let (keys, chosen, trouble) =
        (StoredValue::new((id, owner)), RwSignal::new(String::new()), RwSignal::new(None));
    // Each member's id and label, by name, so that a new score does not reorder an open list.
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
    let save = move |_| {
        if let Some(week) = week.get()
            && let Some(monday) = week.days.first()
        {
            let _ = download(&format!("gamebox-week-{monday}.csv"), &week_as_csv(&week));
        }
    };
    let on_remove = Callback::new(move |()| {
        let ((id, owner), member) = (keys.get_value(), chosen.get_untracked());
        spawn_local(async move {
            if trouble.try_set(remove(&id, &member, owner).await.err()).is_none() {
                chosen.set(String::new());
                changed.notify();
            }
        });
    });
    let on_delete = Callback::new(move |()| {
        let (id, owner) = keys.get_value();
        spawn_local(async move {
            match dissolve(&id, owner).await {
                Ok(()) => Address::to("daily", "", "").visit(),
                Err(failure) => _ = trouble.try_set(Some(failure)),
            }
        });
    });
    view! {
        <details class="manage">
            <summary>{say(text::MANAGE_GROUP)}</summary>
            <div class="panel">
                <p class="help">{say(text::MAKER_IS_THIS_BROWSER)}</p>
                <div class="row"><button on:click=save>{say(text::DOWNLOAD_WEEK)}</button></div>
                <div class="row">
                    <select aria-label=say(text::MEMBER) bind:value=chosen>
                        <option value="">{say(text::CHOOSE_MEMBER)}</option>
                        <For each=move || members.get() key=Clone::clone let:member>
                            <option value=member.1>{member.0}</option>
                        </For>
                    </select>
                    <Show when=move || !chosen.read().is_empty()>
                        <Confirm label=text::REMOVE_MEMBER question=text::REMOVING_ERASES yes=text::REMOVE_NOW on_yes=on_remove />
                    </Show>
                </div>
                <div class="row">
                    <Confirm label=text::DELETE_GROUP question=text::DELETING_ERASES yes=text::DELETE_NOW on_yes=on_delete />
                </div>
                {move || trouble.read().as_ref().map(|failure| complaint(message(failure)))}
            </div>
        </details>
    }
}
