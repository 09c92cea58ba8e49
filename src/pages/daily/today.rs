//! Today's challenge: the lobby, or the ranked game while there is one. A group's race comes before both.

use leptos::prelude::*;

use super::board::is_playable;
use super::groups::{Groups, provide_groups};
use super::lobby::Lobby;
use super::outbox::Outbox;
use super::profile::Profile;
use super::races::MembersRace;
use super::ranked::ranked_game;
use super::record::Progress;
use super::update::update;
use crate::components::ui::cleanup::unsubscribe_on_cleanup;
use crate::components::ui::document::PageTitle;
use crate::rules::daily::api::Attempt;
use crate::text;

#[component]
pub fn TodaysChallenge() -> impl IntoView {
    let Outbox { profile, .. } = expect_context();
    // Nothing on the page outlasts the person whose it is.
    move || {
        unsubscribe_on_cleanup();
        view! { <RaceOrChallenge profile=profile.get() /> }
    }
}

#[component]
fn RaceOrChallenge(profile: Profile) -> impl IntoView {
    provide_groups(profile);
    let (groups, is_racing): (Groups, _) = (expect_context(), RwSignal::new(false));
    let membership = Memo::new(move |_| groups.racing_in());
    let on_screen = Callback::new(move |has_screen| _ = is_racing.try_set(has_screen));
    view! {
        {move || membership.get().map(|(group, member)| view! { <MembersRace profile group member on_screen /> })}
        <Show when=move || !is_racing.get()><OwnChallenge profile /></Show>
    }
}

#[component]
fn OwnChallenge(profile: Profile) -> impl IntoView {
    let outbox @ Outbox { saved, .. } = expect_context();
    // Another tab may have played since the app began. Only the writing half of a signal also
    // forgets the readers that went with earlier pages.
    saved.write_only().set(profile.attempt());
    outbox.send(profile);
    // A game under way needs no server, and goes on even if its day has ended.
    let unfinished = saved
        .get_untracked()
        .filter(|saved| saved.progress == Progress::Playing && profile.has_game());
    let playing = RwSignal::new(unfinished.map(|saved| saved.attempt));
    let on_attempt = Callback::new(move |attempt: Attempt| {
        if let Some(first) = profile.handed_in(&attempt) {
            return saved.set(Some(first));
        }
        saved.set(Some(profile.reach(attempt.clone(), Progress::Playing)));
        playing.set(Some(attempt));
    });
    let on_leave = Callback::new(move |()| playing.set(None));
    let old_result =
        saved.get_untracked().filter(|saved| matches!(saved.progress, Progress::Placed { .. }));
    let seen_day = StoredValue::new(old_result.map(|saved| saved.day().to_owned()));
    move || match playing.get() {
        Some(Attempt { challenge, .. }) if challenge.rules > challenge.game.rules() => {
            update(challenge.rules)
        }
        Some(attempt) if is_playable(&attempt.challenge) => {
            let game = untrack(|| ranked_game(attempt, on_leave));
            view! { <PageTitle title=text::DAILY /> {game} }.into_any()
        }
        _ => view! { <Lobby on_attempt seen_day /> }.into_any(),
    }
}
