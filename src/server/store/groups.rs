//! Groups and their members. Deleting either deletes all that linked them to anyone's attempts.

use super::{Store, Stored};

pub const MOST_MEMBERS: i64 = 500;
pub const MOST_GROUPS: i64 = 20;
/// A group in which nobody has played or joined for this long has expired. It outlasts a summer holiday.
pub(super) const IDLE_MS: i64 = 120 * 86_400_000;

pub struct Group {
    pub id: String,
    pub name: String,
    /// A digest of the maker's secret.
    pub owner: String,
}

pub struct NewMember {
    pub id: String,
    pub group: String,
    /// A digest of the player's id.
    pub player: String,
    pub name: String,
}

pub enum Admission {
    /// With this id, which is the old one if they were a member already.
    Member(String),
    NoGroup,
    GroupIsFull,
    InTooMany,
}

impl Store {
    pub async fn group(&self, id: &str, now: i64) -> Stored<Option<Group>> {
        let query = sqlx::query_as(
            "SELECT id, name, owner FROM daily_groups WHERE id = $1 AND active_at > $2",
        );
        let row = query.bind(id).bind(now - IDLE_MS).fetch_optional(&self.reads).await?;
        Ok(row.map(|(id, name, owner)| Group { id, name, owner }))
    }

    pub async fn add_group(&self, group: &Group, now: i64) -> Stored<()> {
        let query = sqlx::query(
            "INSERT INTO daily_groups (id, name, owner, active_at) VALUES ($1, $2, $3, $4)",
        );
        self.write(query.bind(&group.id).bind(&group.name).bind(&group.owner).bind(now)).await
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

    pub async fn admit(&self, new: &NewMember, now: i64) -> Stored<Admission> {
        let mut transaction = self.begin().await?;
        // This locks the group, so those who join at once are counted one after another.
        let touch = sqlx::query("UPDATE daily_groups SET active_at = $2 WHERE id = $1");
        if touch.bind(&new.group).bind(now).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(Admission::NoGroup);
        }
        let insert = sqlx::query_scalar(
            "INSERT INTO members (id, group_id, player, name) VALUES ($1, $2, $3, $4)
             ON CONFLICT (group_id, player) DO UPDATE SET name = excluded.name RETURNING id",
        );
        let insert = insert.bind(&new.id).bind(&new.group).bind(&new.player).bind(&new.name);
        let id: String =
            insert.fetch_all(&mut *transaction).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        let count = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM members WHERE group_id = $1), (SELECT COUNT(*) FROM members WHERE player = $2)",
        );
        let (members, groups): (i64, i64) =
            count.bind(&new.group).bind(&new.player).fetch_one(&mut *transaction).await?;
        // A transaction that is dropped is undone.
        if id == new.id && members > MOST_MEMBERS {
            return Ok(Admission::GroupIsFull);
        }
        if id == new.id && groups > MOST_GROUPS {
            return Ok(Admission::InTooMany);
        }
        transaction.commit().await?;
        Ok(Admission::Member(id))
    }

    /// The digest of the player who is this member.
    pub async fn member(&self, group: &str, id: &str) -> Stored<Option<String>> {
        let query =
            sqlx::query_scalar("SELECT player FROM members WHERE group_id = $1 AND id = $2");
        Ok(query.bind(group).bind(id).fetch_optional(&self.reads).await?)
    }

    pub async fn delete_member(&self, group: &str, id: &str) -> Stored<()> {
        self.write(
            sqlx::query("DELETE FROM members WHERE group_id = $1 AND id = $2").bind(group).bind(id),
        )
        .await
    }
}
