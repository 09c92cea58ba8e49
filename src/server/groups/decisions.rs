//! Who may do what to a group, and what it shows.

use std::cmp::Reverse;

use axum::http::StatusCode;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::daily::api::{Entry, Top};
use crate::daily::groups::{Founded, Joined, Joining, Member, Week};
use crate::daily::{clean_group_name, clean_name};
use crate::server::player::{Player, stored_name};
use crate::server::store::{Admission, Group, MOST_GROUPS, MOST_MEMBERS, NewMember};
use crate::server::{Daily, Fault, secret};

pub struct Groups(pub Daily);

impl Groups {
    fn now(&self) -> i64 {
        self.0.calendar.now().as_millisecond()
    }

    async fn find(&self, id: &str) -> Result<Group, Fault> {
        let group =
            if secret::is_token(id) { self.0.store.group(id, self.now()).await? } else { None };
        group.ok_or_else(no_group)
    }

    pub async fn found(&self, name: &str) -> Result<Founded, Fault> {
        let name = stored_name(clean_group_name(name))?;
        let (group, owner) = (secret::token::<16>()?, secret::token::<16>()?);
        let stored = Group { id: group.clone(), name, owner: secret::digest(&owner) };
        self.0.store.add_group(&stored, self.now()).await?;
        Ok(Founded { group, owner })
    }

    /// Joining again changes the member's name.
    pub async fn join(&self, group: &str, joining: &Joining) -> Result<Joined, Fault> {
        let group = self.find(group).await?.id;
        let (player, name) =
            (Player::read(&joining.player)?, stored_name(clean_name(&joining.name))?);
        let new = NewMember { id: secret::token::<6>()?, group, player: player.as_member(), name };
        let full = |error| Err(Fault::new(StatusCode::CONFLICT, error));
        let member = match self.0.store.admit(&new, self.now()).await? {
            Admission::Member(id) => id,
            Admission::NoGroup => return Err(no_group()),
            Admission::GroupIsFull => {
                return full(format!("the group is full: it takes {MOST_MEMBERS} members"));
            }
            Admission::InTooMany => {
                return full(format!("a player can be in {MOST_GROUPS} groups at most"));
            }
        };
        let today = self.0.date().await.to_string();
        self.0.store.count_in_groups(&player.on(&today), self.now()).await?;
        Ok(Joined { member })
    }

    pub async fn delete(&self, group: &str, proof: &str) -> Result<(), Fault> {
        let group = self.find(group).await?;
        if secret::digest(proof) != group.owner {
            return Err(Fault::new(StatusCode::FORBIDDEN, "only the group's maker can delete it"));
        }
        Ok(self.0.store.delete_group(&group.id).await?)
    }

    pub async fn remove(&self, group: &str, member: &str, proof: &str) -> Result<(), Fault> {
        let group = self.find(group).await?;
        let player = if secret::is_token(member) {
            self.0.store.member(&group.id, member).await?
        } else {
            None
        };
        let player = player
            .ok_or_else(|| Fault::new(StatusCode::NOT_FOUND, "the group has no such member"))?;
        let is_leaving = Player::read(proof).is_ok_and(|asking| asking.as_member() == player);
        if !is_leaving && secret::digest(proof) != group.owner {
            return Err(Fault::new(
                StatusCode::FORBIDDEN,
                "only the group's maker can remove another member",
            ));
        }
        Ok(self.0.store.delete_member(&group.id, member).await?)
    }

    /// The week from Monday to Sunday that has `date` in it.
    pub async fn week(&self, group: &str, date: Date) -> Result<Week, Fault> {
        let group = self.find(group).await?;
        let weekday = date.weekday().to_monday_zero_offset();
        let days = [0, 1, 2, 3, 4, 5, 6]
            .map(|day: i8| date.saturating_add((day - weekday).days()).to_string());
        let mut rows = self.0.store.week(&group.id, &days, &date.to_string()).await?;
        rows.sort_by_key(|row| (row.standing.is_none(), row.standing));
        let members = (1..).zip(rows).map(|(rank, row)| Member {
            member: row.member,
            name: row.name,
            rank: row.standing.map(|_| rank),
            total: row.scores.iter().flatten().sum(),
            scores: row.scores,
        });
        let mut members: Vec<_> = members.collect();
        members.sort_by_key(|member| Reverse(member.total));
        Ok(Week { name: group.name, days: days.into(), members })
    }

    pub async fn day(&self, group: &str, date: Date) -> Result<Top, Fault> {
        // Asked first, so that what is called final has every entry in it.
        let is_final = self.0.is_final(date).await?;
        let weekday = date.weekday().to_monday_zero_offset() as usize;
        let entry = |member: Member| {
            Some(Entry {
                rank: member.rank?,
                name: member.name,
                score: member.scores[weekday]?,
                replay: None,
            })
        };
        let mut entries: Vec<_> =
            self.week(group, date).await?.members.into_iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| entry.rank);
        Ok(Top { day: date.to_string(), is_final, entries })
    }
}

fn no_group() -> Fault {
    Fault::new(
        StatusCode::NOT_FOUND,
        "there is no such group; it may have been deleted, or have expired",
    )
}
