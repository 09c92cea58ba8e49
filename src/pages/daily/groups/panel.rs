//! One of the player's groups on the daily's page: today's results, and leaving.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::boards::of_day;
use super::invitations::Join;
use super::requests::{leave, message, use_week};
use super::saved::SavedGroup;
use super::state::Groups;
use crate::components::ui::confirm::Confirm;
use crate::components::ui::notice::complaint;
use crate::pages::daily::client::Failure;
use crate::pages::daily::name::Name;
use crate::pages::daily::outbox::Outbox;
use crate::pages::daily::table::table;
use crate::text::{self, fill, say};

/// A larger group is shown here by its leaders and the player's own row.
const MOST_ROWS: u32 = 30;

#[component]
pub fn GroupPanel(id: String, saved: SavedGroup, day: String, name: Name) -> impl IntoView {
    let Outbox { saved: attempt, .. } = expect_context();
    let groups @ Groups { profile, .. } = expect_context();
    let (id, saved, day) = (StoredValue::new(id), StoredValue::new(saved), StoredValue::new(day));
    let answer = use_week(profile, id.get_value(), move || attempt.with(|_| day.get_value()));
    let week = move || answer.get()?.ok();
    let results = move || {
        let week = week()?;
        let mut lines = of_day(&week, &day.read_value(), saved.read_value().member.as_deref());
        let played = fill(text::HAVE_PLAYED, &[&lines.len(), &week.members.len()]);
        lines.retain(|line| line.you || line.entry.rank <= MOST_ROWS);
        Some(view! {
            {(!lines.is_empty()).then(|| table(say(text::TODAY), &lines, ""))}
            <p class="help">{played}</p>
        })
    };

    let error = RwSignal::new(None);
    let on_leave = Callback::new(move |()| {
        let request = leave(profile, id.get_value(), saved.get_value().member.unwrap_or_default());
        spawn_local(async move {
            match request.await {
                Ok(()) => groups.show(""),
                // They were removed just now, which the panel is about to say.
                Err(failure) if failure.is_not_found() => attempt.notify(),
                Err(failure) => _ = error.try_set(Some(failure)),
            }
        });
    });
    let dismiss = move |_| {
        SavedGroup::change(profile, &id.read_value(), |saved| saved.member = None);
        groups.show("");
    };
    // `None` for a maker who has not joined.
    let is_member = Memo::new(move |_| {
        let own = saved.get_value().member?;
        Some(week()?.members.iter().any(|member| member.member == own))
    });
    let membership = move || {
        Some(if is_member.get()? {
            view! { <Confirm label=text::LEAVE_GROUP question=text::LEAVING_ERASES yes=text::LEAVE_NOW on_yes=on_leave /> }.into_any()
        } else {
            view! {
                <p class="aside">{say(text::NO_LONGER_MEMBER)}</p>
                <Join id=id.get_value() title=saved.get_value().name name />
                <button on:click=dismiss>{say(text::DISMISS)}</button>
            }
            .into_any()
        })
    };

    // The group may be back when the server is, so nothing of it is erased unasked.
    let on_forget = Callback::new(move |()| {
        SavedGroup::forget(profile, &id.read_value());
        groups.show("");
    });
    let missing = move |failure: Failure| {
        let question = if saved.read_value().owner.is_some() {
            text::FORGETTING_LOSES_KEY
        } else {
            text::FORGETTING_HIDES
        };
        let forget = view! { <div class="row"><Confirm label=text::FORGET_GROUP question yes=text::FORGET_NOW on_yes=on_forget /></div> };
        view! { {complaint(message(&failure))} {failure.is_not_found().then_some(forget)} }
    };
    let failure = Memo::new(move |_| answer.get()?.err());
    view! {
        <section class="panel group">
            <h3><bdi>{saved.get_value().name}</bdi></h3>
            <Show when=move || is_member.get() == Some(true)><p>{say(text::RACES_BEGIN_HERE)}</p></Show>
            {results}
            <Show when=move || failure.read().is_none()>
                <div class="row">
                    <a class="button" href=format!("#/group/{}", id.get_value())>{say(text::WEEK_AND_LINK)}</a>
                    {membership}
                </div>
            </Show>
            {move || failure.get().map(missing)}
            {move || error.read().as_ref().map(|failure| complaint(message(failure)))}
        </section>
    }
}
