//! Joining a group, and leaving it. A member's results go with them.

use super::{PlayerKeys, Store, Stored, Trail, names, number, rows};

pub const MOST_MEMBERS: i64 = 500;
pub const MOST_GROUPS: i64 = 20;

pub struct NewMember {
    pub id: String,
    pub group: String,
    /// As they are known today.
    pub player: PlayerKeys,
    pub trail: Trail,
    pub name: String,
}

pub enum Admission {
    /// With this id, which is the old one if they were a member already.
    Member(String),
    NoGroup,
    Removed,
    Closed,
    GroupIsFull,
    InTooMany,
}

impl Store {
    /// In one transaction the player becomes a member, today's attempt counts in the group, and
    /// their name leaves the public standings. Today must have been stored, for its lock.
    pub async fn admit(&self, new: &NewMember, now: i64) -> Stored<Admission> {
        let (mut transaction, player) = (self.begin().await?, &new.player.as_member);
        rows::lock(&mut transaction, &new.player.day).await?;
        let touch = sqlx::query_scalar(
            "UPDATE daily_groups SET active_at = $2 WHERE id = $1 RETURNING is_open",
        );
        let touched: Vec<i64> =
            touch.bind(&new.group).bind(now).fetch_all(&mut *transaction).await?;
        let [is_open] = touched[..] else { return Ok(Admission::NoGroup) };
        let insert = sqlx::query_scalar(
            "INSERT INTO members (id, group_id, player, name) VALUES ($1, $2, $3, $4)
             ON CONFLICT (group_id, player) DO UPDATE SET name = excluded.name RETURNING id",
        );
        let insert = insert.bind(&new.id).bind(&new.group).bind(player).bind(&new.name);
        let id: String =
            insert.fetch_all(&mut *transaction).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        let count = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM removals WHERE group_id = $1 AND player = $2),
                    (SELECT COUNT(*) FROM members WHERE group_id = $1),
                    (SELECT COUNT(*) FROM members WHERE player = $2)",
        );
        let (removals, members, groups): (i64, i64, i64) =
            count.bind(&new.group).bind(player).fetch_one(&mut *transaction).await?;
        // A transaction that is dropped is undone.
        if id == new.id {
            if removals > 0 {
                return Ok(Admission::Removed);
            }
            if is_open == 0 {
                return Ok(Admission::Closed);
            }
            if members > MOST_MEMBERS {
                return Ok(Admission::GroupIsFull);
            }
            if groups > MOST_GROUPS {
                return Ok(Admission::InTooMany);
            }
        }
        rows::count_in_groups(&mut transaction, &new.player, now).await?;
        names::hide(&mut transaction, &new.trail).await?;
        transaction.commit().await?;
        Ok(Admission::Member(id))
    }

    /// The digest of the player who is this member.
    pub async fn member(&self, group: &str, id: &str) -> Stored<Option<String>> {
        let query =
            sqlx::query_scalar("SELECT player FROM members WHERE group_id = $1 AND id = $2");
        Ok(query.bind(group).bind(id).fetch_optional(&self.reads).await?)
    }

    pub async fn delete_member(&self, id: &str) -> Stored<()> {
        self.write(sqlx::query("DELETE FROM members WHERE id = $1").bind(id)).await
    }

    /// Deletes the member, and keeps their player out of the group.
    pub async fn remove_member(&self, group: &str, player: &str) -> Stored<()> {
        let mut transaction = self.begin().await?;
        // This locks the group, as joining does, so that the player cannot slip back in.
        let lock = sqlx::query("UPDATE daily_groups SET name = name WHERE id = $1");
        lock.bind(group).execute(&mut *transaction).await?;
        for step in [
            "INSERT INTO removals (group_id, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            "DELETE FROM members WHERE group_id = $1 AND player = $2",
        ] {
            sqlx::query(step).bind(group).bind(player).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn removals(&self, group: &str) -> Stored<u32> {
        let query = sqlx::query("SELECT COUNT(*) AS total FROM removals WHERE group_id = $1");
        Ok(number(&query.bind(group).fetch_one(&self.reads).await?, "total")?)
    }

    pub async fn forget_removals(&self, group: &str) -> Stored<()> {
        self.write(sqlx::query("DELETE FROM removals WHERE group_id = $1").bind(group)).await
    }
}
