//! One group on the daily's page: today's results, and joining and leaving.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::boards::of_day;
use super::kept::KeptGroup;
use super::requests::{join, leave, message, use_week};
use crate::components::daily::client::{Answer, Failure};
use crate::components::daily::name::{Name, NameField};
use crate::components::daily::outbox::Outbox;
use crate::components::daily::table::table;
use crate::components::ui::confirm::Confirm;
use crate::components::ui::notice::complaint;
use crate::text::{self, fill, say};

/// A larger group is shown here by its leaders and the player's own row.
const MOST_ROWS: u32 = 30;

#[component]
pub fn GroupPanel(
    id: String,
    day: String,
    name: Name,
    /// Whether the address is the group's link.
    is_invited: bool,
    /// Whether the field for a name stands above, in the welcome.
    has_welcome: Memo<bool>,
    on_left: Callback<()>,
) -> impl IntoView {
    let Outbox { kept: attempt, .. } = expect_context();
    let (id, day) = (StoredValue::new(id), StoredValue::new(day));
    let (kept, trouble) = (RwSignal::new(KeptGroup::load(&id.read_value())), RwSignal::new(None));
    let answer = use_week(id.get_value(), move || attempt.with(|_| kept.with(|_| day.get_value())));
    let week = move || answer.get()?.ok();
    let title = Memo::new(move |_| week().map(|week| week.name));
    // The maker may have removed them since.
    let member = Memo::new(move |_| {
        kept.get()?.member.filter(|id| {
            week().is_some_and(|week| week.members.iter().any(|member| member.member == *id))
        })
    });

    let settle = move |answer: Answer<()>| {
        if trouble.try_set(answer.err()).is_none() {
            kept.set(KeptGroup::load(&id.read_value()));
        }
    };
    let join_as = move |name: String| {
        let request = join(id.get_value(), title.get_untracked().unwrap_or_default(), name);
        spawn_local(async move { settle(request.await) });
    };
    // Following the link is enough for someone new to the group, and a member's new name follows them in.
    let joins_unasked =
        move || is_invited && kept.get().is_none_or(|kept| kept.member.is_none() && !kept.has_left);
    Effect::watch(
        move || (title.get().is_some(), name.known.get()),
        move |(is_loaded, known), before, _| {
            let is_renamed =
                before.is_some_and(|(_, old)| old != known) && member.get_untracked().is_some();
            if *is_loaded && !known.is_empty() && (untrack(joins_unasked) || is_renamed) {
                join_as(known.clone());
            }
        },
        true,
    );
    let ask_to_join = move |_| {
        // A first name is seen above, which then joins.
        let is_seen_above = name.known.read_untracked().is_empty() && untrack(joins_unasked);
        name.settle().filter(|_| !is_seen_above).map(join_as);
    };
    let dismiss = move |_| {
        KeptGroup::mark_left(&id.read_value());
        on_left.run(());
    };
    let on_yes = Callback::new(move |()| {
        let request = leave(id.get_value(), member.get_untracked().unwrap_or_default());
        spawn_local(async move {
            match request.await {
                Ok(()) => _ = on_left.try_run(()),
                failed => settle(failed),
            }
        });
    });
    let membership = move || {
        if member.read().is_some() {
            return view! { <Confirm label=text::LEAVE_GROUP question=text::LEAVING_ERASES yes=text::LEAVE_NOW on_yes /> }.into_any();
        }
        let is_makers = kept.read().as_ref().is_some_and(|kept| kept.owner.is_some());
        let dismiss =
            (!is_makers).then(|| view! { <button on:click=dismiss>{say(text::DISMISS)}</button> });
        view! { <button on:click=ask_to_join>{say(text::JOIN_GROUP)}</button> {dismiss} }.into_any()
    };
    let asks_name = Memo::new(move |_| member.read().is_none() && !has_welcome.get());
    let results = move || {
        let week = week()?;
        let mut lines = of_day(&week, &day.read_value(), member.get().as_deref());
        let played = fill(text::HAVE_PLAYED, &[&lines.len(), &week.members.len()]);
        lines.retain(|line| line.you || line.entry.rank <= MOST_ROWS);
        Some(view! {
            {(!lines.is_empty()).then(|| table(say(text::TODAY), &lines, ""))}
            <p class="help">{played}</p>
        })
    };
    let failure = Memo::new(move |_| answer.get()?.err());
    let forget = move |_| {
        KeptGroup::forget(&id.read_value());
        on_left.run(());
    };
    let panel = move |title: String| {
        let is_waiting = move || name.known.read().is_empty() && joins_unasked();
        view! {
            <section class="panel group">
                <h3><bdi>{title}</bdi></h3>
                {move || is_waiting().then(|| view! { <p>{say(text::INVITED)}</p> })}
                {results}
                {move || asks_name.get().then(|| view! { <NameField name /> })}
                <div class="row">
                    <a class="button" href=format!("#/group/{}", id.get_value())>{say(text::WEEK_AND_LINK)}</a>
                    {membership}
                </div>
                {move || trouble.read().as_ref().map(|failure| complaint(message(failure)))}
            </section>
        }
    };
    let missing = move |failure: Failure| {
        let is_gone = matches!(failure, Failure::Refused { status: 404, .. });
        let dismiss =
            is_gone.then(|| view! { <button on:click=forget>{say(text::DISMISS)}</button> });
        view! { <div class="panel">{complaint(message(&failure))} {dismiss}</div> }
    };
    view! { {move || title.get().map(panel)} {move || failure.get().map(missing)} }
}
