//! Groups. Deleting one deletes all that linked its members to their attempts.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{Store, Stored, number};

/// A group in which nobody has played or joined for this long has expired. It outlasts a summer holiday.
pub(super) const IDLE_MS: i64 = 120 * 86_400_000;

pub struct Group {
    pub id: String,
    /// What the API calls it.
    pub link: String,
    pub name: String,
    /// A digest of the maker's secret.
    pub owner: String,
    pub is_open: bool,
}

impl Group {
    fn from_row(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            link: row.try_get("link")?,
            name: row.try_get("name")?,
            owner: row.try_get("owner")?,
            is_open: number::<u8>(&row, "is_open")? == 1,
        })
    }
}

/// Keeps a group from expiring, and locks it for the rest of the transaction. False if it is gone.
pub(super) async fn touch(transaction: &mut AnyConnection, id: &str, now: i64) -> Stored<bool> {
    let query = sqlx::query("UPDATE daily_groups SET active_at = $2 WHERE id = $1");
    Ok(query.bind(id).bind(now).execute(transaction).await?.rows_affected() == 1)
}

impl Store {
    pub async fn group(&self, link: &str, now: i64) -> Stored<Option<Group>> {
        let query = sqlx::query("SELECT * FROM daily_groups WHERE active_at > $1 AND link = $2");
        let row = query.bind(now - IDLE_MS).bind(link).fetch_optional(&self.reads).await?;
        Ok(row.map(Group::from_row).transpose()?)
    }

    /// `owner` is a digest of the maker's secret.
    pub async fn group_of_owner(&self, owner: &str, now: i64) -> Stored<Option<Group>> {
        let query = sqlx::query("SELECT * FROM daily_groups WHERE active_at > $1 AND owner = $2");
        let row = query.bind(now - IDLE_MS).bind(owner).fetch_optional(&self.reads).await?;
        Ok(row.map(Group::from_row).transpose()?)
    }

    /// `None` unless `player` is the digest of the player who is that member.
    pub async fn group_of_member(
        &self,
        member: &str,
        player: &str,
        now: i64,
    ) -> Stored<Option<Group>> {
        let query = sqlx::query(
            "SELECT * FROM daily_groups WHERE active_at > $1
             AND id = (SELECT group_id FROM members WHERE id = $2 AND player = $3)",
        );
        let row =
            query.bind(now - IDLE_MS).bind(member).bind(player).fetch_optional(&self.reads).await?;
        Ok(row.map(Group::from_row).transpose()?)
    }

    pub async fn add_group(&self, group: &Group, now: i64) -> Stored<()> {
        let query = sqlx::query(
            "INSERT INTO daily_groups (id, link, name, owner, is_open, active_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        );
        let query = query.bind(&group.id).bind(&group.link).bind(&group.name).bind(&group.owner);
        self.write(query.bind(i64::from(group.is_open)).bind(now)).await
    }

    /// The group's codes end with its old link, or they would give the new one away.
    pub async fn set_link(&self, id: &str, link: &str) -> Stored<()> {
        let mut transaction = self.begin().await?;
        let replace = sqlx::query("UPDATE daily_groups SET link = $2 WHERE id = $1");
        replace.bind(id).bind(link).execute(&mut *transaction).await?;
        let end_codes = sqlx::query("DELETE FROM codes WHERE group_id = $1");
        end_codes.bind(id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn set_open(&self, id: &str, is_open: bool) -> Stored<()> {
        let query = sqlx::query("UPDATE daily_groups SET is_open = $2 WHERE id = $1");
        self.write(query.bind(id).bind(i64::from(is_open))).await
    }

    pub async fn delete_group(&self, id: &str) -> Stored<()> {
        self.write(sqlx::query("DELETE FROM daily_groups WHERE id = $1").bind(id)).await
    }

    pub async fn drop_idle_groups(&self, now: i64) -> Stored<()> {
        self.write(
            sqlx::query("DELETE FROM daily_groups WHERE active_at <= $1").bind(now - IDLE_MS),
        )
        .await
    }
}
