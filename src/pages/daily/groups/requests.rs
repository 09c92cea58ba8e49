//! The requests about groups. Each that succeeds brings what the browser keeps up to date.

use gloo_net::http::Method;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::de::IgnoredAny;

use super::saved::SavedGroup;
use crate::browser::address::Address;
use crate::components::settings::Settings;
use crate::pages::daily::client::{Answer, Failure, call, delete, json, use_live_answer};
use crate::pages::daily::profile::Profile;
use crate::rules::daily::api::Enrolment;
use crate::rules::daily::groups::{
    Found, Founded, Founding, Joined, Joining, JoiningRule, Proof, Search, Week,
};
use crate::rules::daily::work::{BotGames, GroupWork, Submission};
use crate::text::{self, fill, say};

pub type LiveWeek = Memo<Option<Answer<Week>>>;

pub fn is_id(group: &str) -> bool {
    !group.is_empty() && group.chars().all(|letter| letter.is_ascii_hexdigit())
}

/// The id comes from an address, so it is kept from reaching into the rest of a path.
pub fn path(group: &str, rest: &str) -> String {
    format!("groups/{}{rest}", if is_id(group) { group } else { "0" })
}

/// Asked again, besides, whenever a signal that `day` reads changes. If the group's link has been
/// replaced, its maker and its members are taken to the new one.
pub fn use_week(profile: Profile, group: String, day: impl Fn() -> String + 'static) -> LiveWeek {
    let (address, asked) = (Settings::shared().address, group.clone());
    let week: LiveWeek = use_live_answer(move || path(&asked, &format!("/{}/week", day())));
    Effect::new(move || {
        if week.get().is_some_and(|week| week.is_err_and(|failure| failure.is_not_found())) {
            let group = group.clone();
            spawn_local(async move { _ = follow_link(profile, group, address).await });
        }
    });
    week
}

async fn follow_link(profile: Profile, old: String, address: RwSignal<Address>) -> Option<()> {
    let new = match SavedGroup::load(profile, &old)? {
        SavedGroup { owner: Some(secret), .. } => find(secret, None).await.ok()?.group,
        SavedGroup { member: member @ Some(_), .. } => {
            find(profile.player()?, member).await.ok()?.group
        }
        SavedGroup { moved_to, .. } => moved_to?,
    };
    SavedGroup::relink(profile, &old, &new);
    address.update(|address| {
        address.path = address.path.replace(&old, &new);
        if address.query.get("group") == Some(&old) {
            address.query.set("group", &new);
        }
        address.show();
    });
    Some(())
}

async fn find(secret: String, member: Option<String>) -> Answer<Found> {
    call(Method::POST, "groups/find", json(&Search { secret, member })).await
}

pub async fn found(profile: Profile, name: String) -> Answer<String> {
    let Founded { group, owner } =
        call(Method::POST, "groups", json(&Founding { name: name.clone() })).await?;
    SavedGroup::change(profile, &group, |saved| (saved.name, saved.owner) = (name, Some(owner)));
    Ok(group)
}

/// Makes this person the maker of the group whose secret this is, and gives its id.
pub async fn claim(profile: Profile, secret: String) -> Answer<String> {
    let Found { group, name } = find(secret.clone(), None).await?;
    SavedGroup::change(profile, &group, |saved| (saved.name, saved.owner) = (name, Some(secret)));
    Ok(group)
}

pub async fn join(profile: Profile, group: &str, title: String, player: Enrolment) -> Answer<()> {
    let joining = Joining { player: player.player, name: player.name };
    let Joined { member } = call(Method::POST, &path(group, "/members"), json(&joining)).await?;
    SavedGroup::change(profile, group, |saved| (saved.name, saved.member) = (title, Some(member)));
    Ok(())
}

pub async fn leave(profile: Profile, group: String, member: String) -> Answer<()> {
    remove(&group, &member, profile.player().unwrap_or_default()).await?;
    SavedGroup::change(profile, &group, |saved| saved.member = None);
    Ok(())
}

pub async fn remove(group: &str, member: &str, secret: String) -> Answer<()> {
    delete(&path(group, &format!("/members/{member}")), secret).await
}

pub async fn forget_removals(group: &str, secret: String) -> Answer<()> {
    delete(&path(group, "/removals"), secret).await
}

pub async fn set_open(group: &str, secret: String, open: bool) -> Answer<()> {
    let rule = json(&JoiningRule { secret, open });
    call::<IgnoredAny>(Method::PUT, &path(group, "/joining"), rule).await.map(drop)
}

/// Gives the group's new id.
pub async fn replace_link(profile: Profile, group: &str, secret: String) -> Answer<String> {
    let new: Found = call(Method::POST, &path(group, "/link"), json(&Proof { secret })).await?;
    SavedGroup::relink(profile, group, &new.group);
    Ok(new.group)
}

pub async fn dissolve(profile: Profile, group: &str, secret: String) -> Answer<()> {
    delete(&path(group, ""), secret).await?;
    SavedGroup::forget(profile, group);
    Ok(())
}

/// The member's id finds the group, even if its link has been replaced.
pub async fn send_work(member: String, work: Submission) -> Answer<()> {
    let Found { group, .. } = find(work.player.clone(), Some(member)).await?;
    call::<IgnoredAny>(Method::PUT, &path(&group, "/work"), json(&work)).await.map(drop)
}

pub async fn work(group: &str, secret: String) -> Answer<GroupWork> {
    call(Method::POST, &path(group, "/work"), json(&Proof { secret })).await
}

pub async fn bot_games(group: &str, member: &str, secret: String) -> Answer<BotGames> {
    call(Method::POST, &path(group, &format!("/work/{member}")), json(&Proof { secret })).await
}

/// The statuses mean other things here than for an attempt.
pub fn message(failure: &Failure) -> String {
    match failure {
        Failure::Refused { status: 404, .. } | Failure::NoServer => say(text::NO_SUCH_GROUP).into(),
        Failure::Refused { status: 403, .. } => say(text::WAS_REMOVED).into(),
        Failure::Refused { status: 409, .. } => say(text::GROUP_IS_FULL).into(),
        Failure::Refused { status: 423, .. } => say(text::JOINING_IS_CLOSED).into(),
        Failure::Later { seconds: Some(seconds) } => fill(text::TOO_SOON, &[seconds]),
        _ => failure.message(),
    }
}
