//! A day's board, and the seal that makes its results final.

use sqlx::Row;
use sqlx::any::AnyRow;
use tokio::sync::MutexGuard;
use tokio::time::timeout;

use super::schema::PATIENCE;
use super::{Store, StoreError, Stored, number};
use crate::rules::daily::Kind;
use crate::rules::daily::api::Challenge;

pub struct Day {
    pub challenge: Challenge,
    /// The end of the grace, in Unix milliseconds.
    pub closes_at: i64,
    pub is_sealed: bool,
}

impl Day {
    pub(super) fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let challenge = Challenge {
            day: row.try_get("day")?,
            rules: number(row, "rules")?,
            level: row.try_get("level")?,
            seed: number(row, "seed")?,
            tick_ms: number(row, "tick_ms")?,
            game: row
                .try_get::<Option<String>, _>("game")?
                .as_deref()
                .map_or(Kind::Snake, Kind::named),
        };
        let is_sealed = number::<u8>(row, "sealed")? == 1;
        Ok(Self { challenge, closes_at: number(row, "closes_at")?, is_sealed })
    }
}

impl Store {
    pub async fn day(&self, day: &str) -> Stored<Option<Day>> {
        let query =
            sqlx::query("SELECT * FROM days LEFT JOIN day_games USING (day) WHERE day = $1")
                .bind(day);
        Ok(query.fetch_optional(&self.reads).await?.as_ref().map(Day::from_row).transpose()?)
    }

    /// Lets this instance's requests open a day one at a time.
    pub async fn turn_to_open(&self) -> Stored<MutexGuard<'_, ()>> {
        timeout(PATIENCE, self.opening.lock()).await.map_err(|_| StoreError::Unwritten)
    }

    /// Stores the day unless it is there already, and returns the one that is.
    pub async fn add_day(&self, challenge: &Challenge, closes_at: i64) -> Stored<Day> {
        let mut transaction = self.begin().await?;
        let inserted = sqlx::query(
            "INSERT INTO days (day, rules, level, seed, tick_ms, closes_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        )
        .bind(&challenge.day)
        .bind(i64::from(challenge.rules))
        .bind(&challenge.level)
        .bind(i64::from(challenge.seed))
        .bind(i64::from(challenge.tick_ms))
        .bind(closes_at)
        .execute(&mut *transaction)
        .await?;
        if inserted.rows_affected() == 1 {
            let query = sqlx::query("INSERT INTO day_games (day, game) VALUES ($1, $2)");
            query
                .bind(&challenge.day)
                .bind(challenge.game.name())
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(self.day(&challenge.day).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Waits for whoever holds the day's lock; after that no entry gets in.
    pub async fn seal(&self, day: &str) -> Stored<()> {
        self.write(sqlx::query("UPDATE days SET sealed = 1 WHERE day = $1").bind(day)).await
    }

    /// Every day that has had a board.
    pub async fn days(&self) -> Stored<Vec<String>> {
        Ok(sqlx::query_scalar("SELECT day FROM days").fetch_all(&self.reads).await?)
    }

    /// Latest first.
    pub async fn days_before(&self, day: &str, limit: u32) -> Stored<Vec<String>> {
        let query =
            sqlx::query_scalar("SELECT day FROM days WHERE day < $1 ORDER BY day DESC LIMIT $2");
        Ok(query.bind(day).bind(i64::from(limit)).fetch_all(&self.reads).await?)
    }
}
