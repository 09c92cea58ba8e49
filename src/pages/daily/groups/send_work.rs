//! "Send to my group", for a learner who is in one.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::requests::{message, send_work};
use super::saved::SavedGroup;
use crate::browser::person::Person;
use crate::components::ui::notice::complaint;
use crate::pages::daily::client::Failure;
use crate::pages::daily::profile::Profile;
use crate::rules::daily::work::Submission;
use crate::text::{self, Phrase, fill, say};

#[component]
pub fn SendWork(
    /// Says what is sent.
    what: Phrase,
    /// Gives the lessons and tasks that are finished.
    finished: fn() -> Vec<String>,
    /// The move log of each of a bot's games.
    #[prop(optional)]
    bot: Option<Vec<String>>,
) -> impl IntoView {
    let profile = Profile(Person::current());
    let groups: Vec<_> = SavedGroup::all(profile)
        .into_iter()
        .filter_map(|(_, saved)| Some((saved.member?, saved.name)))
        .collect();
    let (chosen, outcome) = (RwSignal::new(groups.first()?.0.clone()), RwSignal::new(None));
    let (player, all) = (profile.stored_player()?, groups.clone());
    let send = move |_| {
        let work = Submission { player: player.clone(), finished: finished(), bot: bot.clone() };
        let group = all.iter().find(|(member, _)| *member == *chosen.read()).cloned();
        let Some((member, name)) = group else { return };
        outcome.set(None);
        spawn_local(async move {
            outcome.try_set(Some(send_work(member, work).await.map(|()| name)));
        });
    };
    let choice = (groups.len() > 1).then(|| {
        let option = |(member, name)| view! { <option value=member>{name}</option> };
        view! { <select aria-label=say(text::GROUP_NAME) bind:value=chosen>{groups.into_iter().map(option).collect_view()}</select> }
    });
    let sent = move || outcome.get()?.ok().map(|group| fill(text::WORK_WAS_SENT, &[&group]));
    let refusal = move || {
        Some(complaint(match outcome.get()?.err()? {
            Failure::Refused { status: 403 | 404, .. } => say(text::NO_LONGER_MEMBER).to_owned(),
            Failure::Refused { status: 413, .. } => say(text::GAMES_TOO_LONG).to_owned(),
            failure => message(&failure),
        }))
    };
    let not_you = match profile.name().as_str() {
        "" => say(text::SOMEONE_ELSE).to_owned(),
        name => fill(text::NOT_YOU, &[&name]),
    };
    Some(view! {
        <div class="send-work">
            <div class="row">
                {choice}
                <button on:click=send>{say(text::SEND_TO_GROUP)}</button>
                <span role="status">{sent}</span>
            </div>
            <p class="help">
                {say(what)} " " <a href="#/daily">{not_you}</a>
            </p>
            {refusal}
        </div>
    })
}
