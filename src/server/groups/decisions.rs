//! Who may do what to a group.

use axum::http::StatusCode;

use crate::rules::daily::clean_group_name;
use crate::rules::daily::groups::{Found, Founded, Joined, Joining, Search};
use crate::rules::duel::room::api::ROUTE_DIGITS;
use crate::server::player::{Player, stored_name};
use crate::server::store::{Admission, Group, MOST_GROUPS, MOST_MEMBERS, NewMember};
use crate::server::{ApiError, Daily, secret};

pub struct Groups(pub Daily);

impl Groups {
    pub(super) fn now(&self) -> i64 {
        self.0.calendar.now().as_millisecond()
    }

    pub(super) async fn at(&self, link: &str) -> Result<Group, ApiError> {
        let group =
            if secret::is_token(link) { self.0.store.group(link, self.now()).await? } else { None };
        group.ok_or_else(no_group)
    }

    /// The group, if `proof` is its maker's secret.
    pub async fn owned(&self, link: &str, proof: &str) -> Result<Group, ApiError> {
        let group = self.at(link).await?;
        if secret::digest(proof) != group.owner {
            return Err(only_the_maker());
        }
        Ok(group)
    }

    pub async fn found(&self, name: &str) -> Result<Founded, ApiError> {
        let name = stored_name(clean_group_name(name))?;
        let (link, owner) = (secret::token::<16>()?, secret::token::<16>()?);
        let group =
            Group { id: link.clone(), link, name, owner: secret::digest(&owner), is_open: true };
        self.0.store.add_group(&group, self.now()).await?;
        Ok(Founded { group: group.link, owner })
    }

    /// Tells the maker or a member the group's link, which may have been replaced.
    pub async fn find(&self, search: &Search) -> Result<Found, ApiError> {
        let (store, now) = (&self.0.store, self.now());
        let group = match &search.member {
            None => store.group_of_owner(&secret::digest(&search.secret), now).await?,
            Some(member) if secret::is_token(member) => {
                store
                    .group_of_member(member, &Player::read(&search.secret)?.as_member(), now)
                    .await?
            }
            Some(_) => None,
        };
        let Group { link, name, .. } = group.ok_or_else(no_group)?;
        Ok(Found { group: link, name })
    }

    /// Joining again changes the member's name.
    pub async fn join(&self, link: &str, joining: &Joining) -> Result<Joined, ApiError> {
        let group = self.at(link).await?.id;
        let (player, name) = Player::with_name(&joining.player, &joining.name)?;
        let today = self.0.open(self.0.date().await).await?.challenge.day;
        let new = NewMember {
            id: secret::token::<6>()?,
            group,
            player: player.on(&today),
            trail: self.0.trail(player).await?,
            name,
        };
        let full = |error| Err(ApiError::new(StatusCode::CONFLICT, error));
        match self.0.store.admit(&new, self.now()).await? {
            Admission::Member(member) => Ok(Joined { member }),
            Admission::NoGroup => Err(no_group()),
            Admission::Removed => {
                Err(ApiError::new(StatusCode::FORBIDDEN, "the group's maker removed this player"))
            }
            Admission::Closed => {
                Err(ApiError::new(StatusCode::LOCKED, "the group's maker has closed joining"))
            }
            Admission::GroupIsFull => {
                full(format!("the group is full: it takes {MOST_MEMBERS} members"))
            }
            Admission::InTooMany => {
                full(format!("a player can be in {MOST_GROUPS} groups at most"))
            }
        }
    }

    /// A member who leaves may come back. One whom the maker removes may not.
    pub async fn remove(&self, link: &str, member: &str, proof: &str) -> Result<(), ApiError> {
        let (group, store) = (self.at(link).await?, &self.0.store);
        let player =
            if secret::is_token(member) { store.member(&group.id, member).await? } else { None };
        let player = player
            .ok_or_else(|| ApiError::new(StatusCode::NOT_FOUND, "the group has no such member"))?;
        if Player::read(proof).is_ok_and(|asking| asking.as_member() == player) {
            Ok(store.delete_member(member).await?)
        } else if secret::digest(proof) == group.owner {
            Ok(store.remove_member(&group.id, &player).await?)
        } else {
            Err(only_the_maker())
        }
    }

    pub async fn forget_removals(&self, link: &str, proof: &str) -> Result<(), ApiError> {
        Ok(self.0.store.forget_removals(&self.owned(link, proof).await?.id).await?)
    }

    pub async fn set_open(&self, link: &str, proof: &str, is_open: bool) -> Result<(), ApiError> {
        Ok(self.0.store.set_open(&self.owned(link, proof).await?.id, is_open).await?)
    }

    /// The old link then shows nothing and admits nobody. The new one begins as that did, so that
    /// a proxy still sends the group's races to the same instance.
    pub async fn replace_link(&self, link: &str, proof: &str) -> Result<Found, ApiError> {
        let (group, mut new_link) = (self.owned(link, proof).await?, secret::token::<16>()?);
        new_link.replace_range(..ROUTE_DIGITS, &group.link[..ROUTE_DIGITS]);
        self.0.store.set_link(&group.id, &new_link).await?;
        Ok(Found { group: new_link, name: group.name })
    }

    pub async fn delete(&self, link: &str, proof: &str) -> Result<(), ApiError> {
        Ok(self.0.store.delete_group(&self.owned(link, proof).await?.id).await?)
    }
}

fn no_group() -> ApiError {
    ApiError::new(
        StatusCode::NOT_FOUND,
        "there is no such group; it may have a new link, have been deleted, or have expired",
    )
}

fn only_the_maker() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "only the group's maker can do that")
}
