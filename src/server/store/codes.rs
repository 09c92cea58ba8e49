//! The short codes that lead to groups and rooms.

use super::{Store, Stored};
use crate::rules::daily::groups::Destination;

/// What a code is for. A group goes by its id here, and not by its link.
#[derive(Clone, Copy)]
pub enum CodeTarget<'a> {
    Group(&'a str),
    Room(&'a str),
}

impl<'a> CodeTarget<'a> {
    /// The group and the room, of which one is empty.
    fn columns(self) -> (&'a str, &'a str) {
        match self {
            Self::Group(id) => (id, ""),
            Self::Room(id) => ("", id),
        }
    }
}

impl Store {
    /// A code of the target's that is good until `until` at least.
    pub async fn code_for(&self, target: CodeTarget<'_>, until: i64) -> Stored<Option<String>> {
        let (group, room) = target.columns();
        let query = sqlx::query_scalar(
            "SELECT code FROM codes WHERE (group_id = $1 OR room = $2) AND expires_at >= $3
             ORDER BY expires_at LIMIT 1",
        );
        Ok(query.bind(group).bind(room).bind(until).fetch_optional(&self.reads).await?)
    }

    /// False if the code is in use. Those that have expired by `now` are deleted.
    pub async fn add_code(
        &self,
        code: &str,
        target: CodeTarget<'_>,
        now: i64,
        expires_at: i64,
    ) -> Stored<bool> {
        let (mut transaction, (group, room)) = (self.begin().await?, target.columns());
        let sweep = sqlx::query("DELETE FROM codes WHERE expires_at <= $1");
        sweep.bind(now).execute(&mut *transaction).await?;
        let insert = sqlx::query(
            "INSERT INTO codes (code, group_id, room, expires_at)
             VALUES ($1, NULLIF($2, ''), NULLIF($3, ''), $4) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(code).bind(group).bind(room).bind(expires_at);
        let is_added = insert.execute(&mut *transaction).await?.rows_affected() == 1;
        transaction.commit().await?;
        Ok(is_added)
    }

    pub async fn destination(&self, code: &str, now: i64) -> Stored<Option<Destination>> {
        let query = sqlx::query_as(
            "SELECT COALESCE(link, ''), COALESCE(room, '') FROM codes
             LEFT JOIN daily_groups ON id = group_id WHERE code = $1 AND expires_at > $2",
        );
        let row: Option<(String, String)> =
            query.bind(code).bind(now).fetch_optional(&self.reads).await?;
        Ok(row.map(|(link, room)| {
            if room.is_empty() { Destination::Group(link) } else { Destination::Room(room) }
        }))
    }
}
