//! The groups that the player could join. Only a press of a button joins one.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::requests::{join, message, use_week};
use super::saved::{SavedGroup, set_invited};
use super::state::Groups;
use crate::browser::focus::focus;
use crate::components::ui::notice::complaint;
use crate::pages::daily::name::Name;
use crate::text::{self, say};

#[component]
pub fn Invitations(day: String, name: Name) -> impl IntoView {
    let groups: Groups = expect_context();
    view! {
        <For each=move || groups.invitations() key=Clone::clone let:id>
            <Invitation id day=day.clone() name />
        </For>
        <Show when=move || groups.are_used_here() && groups.own().is_empty() && groups.invitations().is_empty()>
            <p class="help">{say(text::NEEDS_GROUPS_LINK)}</p>
        </Show>
    }
}

#[component]
fn Invitation(id: String, day: String, name: Name) -> impl IntoView {
    let groups: Groups = expect_context();
    let is_makers =
        SavedGroup::load(groups.profile, &id).is_some_and(|saved| saved.owner.is_some());
    let answer = use_week(groups.profile, id.clone(), move || day.clone());
    let id = StoredValue::new(id);
    let group = Memo::new(move |_| Some(answer.get()?.map(|week| (week.name, week.open))));
    let decline = move |label| {
        let decline = move |_| {
            set_invited(&id.read_value(), false);
            groups.show("");
            focus("form .primary, .playing-as button");
        };
        view! { <button type="button" on:click=decline>{say(label)}</button> }
    };
    move || {
        let content = match group.get()? {
            Ok((title, is_open)) => view! {
                <p>{say(text::INVITED)} " " <b><bdi>{title.clone()}</bdi></b></p>
                <p class="help">{say(if is_open { text::GROUP_SEES } else { text::JOINING_IS_CLOSED })}</p>
                <div class="row"><Join id=id.get_value() title name /> {decline(text::DECLINE)}</div>
            }
            .into_any(),
            // The group's own panel says so.
            Err(_) if is_makers => return None,
            Err(failure) => view! { {complaint(message(&failure))} <div class="row">{decline(text::DISMISS)}</div> }.into_any(),
        };
        Some(view! { <div class="invite">{content}</div> })
    }
}

/// Joins under the name that is in the name's field.
#[component]
pub fn Join(id: String, title: String, name: Name) -> impl IntoView {
    let (groups, error): (Groups, _) = (expect_context(), RwSignal::new(None));
    let press = move |_| {
        let (id, title) = (id.clone(), title.clone());
        spawn_local(async move {
            let Some(player) = name.settle().await else { return };
            match join(groups.profile, &id, title, player).await {
                Ok(()) => {
                    set_invited(&id, false);
                    groups.show(&id);
                    name.refresh_standings();
                    focus("form .primary, .playing-as button");
                }
                Err(failure) => _ = error.try_set(Some(failure)),
            }
        });
    };
    view! {
        {move || error.read().as_ref().map(|failure| view! { <div class="aside">{complaint(message(failure))}</div> })}
        <button type="button" class="join" on:click=press>{say(text::JOIN_GROUP)}</button>
    }
}
