//! Members' attempts, as their groups see them.

use sqlx::Row;

use super::groups::IDLE_MS;
use super::{Store, Stored, rows};

/// The digests by which one player is known on one day.
pub struct PlayerKeys {
    pub day: String,
    pub of_day: String,
    pub as_member: String,
}

pub struct WeekRow {
    pub member: String,
    pub name: String,
    pub scores: Vec<Option<u32>>,
    /// On the chosen day. Lower is better.
    pub standing: Option<(i64, i64)>,
}

/// A row for each member keeps the answer small. -1 stands for no result.
const WEEK: &str = "
    SELECT id, name,
        MAX(CASE WHEN day = $2 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $3 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $4 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $5 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $6 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $7 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $8 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $9 THEN COALESCE(standing, -1) ELSE -1 END),
        MAX(CASE WHEN day = $9 THEN COALESCE(place, -1) ELSE -1 END)
    FROM members LEFT JOIN results ON member = id AND day BETWEEN $2 AND $8
    WHERE group_id = $1 GROUP BY id, name ORDER BY name, id";

impl Store {
    /// Makes the player's attempt of the day count in each of their groups.
    ///
    /// Starting an attempt and joining a group both call this once their own row is committed, so
    /// whichever comes second sees the other.
    pub async fn count_in_groups(&self, keys: &PlayerKeys, now: i64) -> Stored<()> {
        let find = sqlx::query_scalar(
            "SELECT id FROM attempts WHERE day = $1 AND player = $2 AND EXISTS (SELECT 1 FROM members
             WHERE player = $3 AND NOT EXISTS (SELECT 1 FROM results WHERE member = members.id AND day = $1))",
        );
        let find = find.bind(&keys.day).bind(&keys.of_day).bind(&keys.as_member);
        let Some::<String>(attempt) = find.fetch_optional(&self.reads).await? else {
            return Ok(());
        };

        let mut transaction = self.begin().await?;
        rows::lock(&mut transaction, &keys.day).await?;
        let touch = sqlx::query(
            "UPDATE daily_groups SET active_at = $2
             WHERE active_at > $3 AND id IN (SELECT group_id FROM members WHERE player = $1)",
        );
        touch
            .bind(&keys.as_member)
            .bind(now)
            .bind(now - IDLE_MS)
            .execute(&mut *transaction)
            .await?;
        let link = sqlx::query(
            "INSERT INTO results (member, day, attempt) SELECT id, $2, $3 FROM members WHERE player = $1
             ON CONFLICT DO NOTHING",
        );
        link.bind(&keys.as_member)
            .bind(&keys.day)
            .bind(&attempt)
            .execute(&mut *transaction)
            .await?;
        rows::copy_to_groups(&mut transaction, &attempt).await?;
        Ok(transaction.commit().await?)
    }

    /// Every member, by name.
    pub async fn week(
        &self,
        group: &str,
        days: &[String; 7],
        chosen: &str,
    ) -> Stored<Vec<WeekRow>> {
        let query = days.iter().fold(sqlx::query(WEEK).bind(group), |query, day| query.bind(day));
        let rows = query.bind(chosen).fetch_all(&self.reads).await?;
        let read = rows.iter().map(|row| {
            let numbers: Vec<i64> =
                (2..11).map(|column| row.try_get(column)).collect::<Result<_, _>>()?;
            Ok(WeekRow {
                member: row.try_get("id")?,
                name: row.try_get("name")?,
                scores: numbers[..7].iter().map(|&score| score.try_into().ok()).collect(),
                standing: (numbers[7] >= 0).then_some((numbers[7], numbers[8])),
            })
        });
        read.collect()
    }
}
