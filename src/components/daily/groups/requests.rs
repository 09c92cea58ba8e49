//! The requests about groups. Each that succeeds brings what the browser keeps up to date.

use gloo_net::http::Method;
use leptos::prelude::*;
use serde::de::IgnoredAny;

use super::kept::KeptGroup;
use crate::components::daily::client::{Answer, Failure, call, json, use_live_answer};
use crate::components::daily::record;
use crate::daily::groups::{Founded, Founding, Joined, Joining, Proof, Week};
use crate::text::{self, fill, say};

pub type LiveWeek = Memo<Option<Answer<Week>>>;

/// The id comes from an address, so it is kept from reaching into the rest of a path.
fn path(group: &str, rest: &str) -> String {
    let is_id = !group.is_empty() && group.chars().all(|letter| letter.is_ascii_hexdigit());
    format!("groups/{}{rest}", if is_id { group } else { "0" })
}

/// Asked again, besides, whenever a signal that `day` reads changes.
pub fn use_week(group: String, day: impl Fn() -> String + 'static) -> LiveWeek {
    use_live_answer(move || path(&group, &format!("/{}/week", day())))
}

pub async fn found(name: String) -> Answer<String> {
    let Founded { group, owner } =
        call(Method::POST, "groups", json(&Founding { name: name.clone() })).await?;
    KeptGroup::change(&group, |kept| (kept.name, kept.owner) = (name, Some(owner)));
    Ok(group)
}

pub async fn join(group: String, title: String, name: String) -> Answer<()> {
    let joining = Joining { player: record::player().unwrap_or_default(), name };
    let Joined { member } = call(Method::POST, &path(&group, "/members"), json(&joining)).await?;
    KeptGroup::change(&group, |kept| {
        (kept.name, kept.member, kept.has_left) = (title, Some(member), false)
    });
    Ok(())
}

pub async fn leave(group: String, member: String) -> Answer<()> {
    remove(&group, &member, record::player().unwrap_or_default()).await?;
    KeptGroup::mark_left(&group);
    Ok(())
}

pub async fn remove(group: &str, member: &str, secret: String) -> Answer<()> {
    delete(&path(group, &format!("/members/{member}")), secret).await
}

pub async fn dissolve(group: &str, secret: String) -> Answer<()> {
    delete(&path(group, ""), secret).await?;
    KeptGroup::forget(group);
    Ok(())
}

async fn delete(path: &str, secret: String) -> Answer<()> {
    call::<IgnoredAny>(Method::DELETE, path, json(&Proof { secret })).await.map(drop)
}

/// The statuses mean other things here than for an attempt.
pub fn message(failure: &Failure) -> String {
    match failure {
        Failure::Refused { status: 404, .. } | Failure::NoServer => say(text::NO_SUCH_GROUP).into(),
        Failure::Refused { status: 409, .. } => say(text::GROUP_IS_FULL).into(),
        Failure::Refused { status: 403, .. } => say(text::ONLY_THE_MAKER).into(),
        Failure::Later { seconds: Some(seconds) } => fill(text::TOO_SOON, &[seconds]),
        _ => failure.message(),
    }
}
