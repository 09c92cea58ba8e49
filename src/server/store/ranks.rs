//! Ranks, at a cost that does not grow with the number of entries.
//!
//! Counting the entries ahead would read them all. Instead `tallies` counts them in buckets of four
//! sizes: one score, and within it 4,096 ticks, 64 ticks and one tick. Those ahead of an entry are
//! in the earlier buckets of each size within the next larger one, or tied with it and earlier.

use sqlx::Row;

use super::{Store, Stored, number};
use crate::daily::api::Placing;

const FINISHED: &str = "
    SELECT score, log, removed, CAST(1 + place
        + (SELECT COALESCE(SUM(total), 0) FROM tallies WHERE day = entries.day AND shift = 0
            AND bucket >= ((standing >> 6) << 6) AND bucket < standing)
        + (SELECT COALESCE(SUM(total), 0) FROM tallies WHERE day = entries.day AND shift = 6
            AND bucket >= ((standing >> 12) << 6) AND bucket < (standing >> 6))
        + (SELECT COALESCE(SUM(total), 0) FROM tallies WHERE day = entries.day AND shift = 12
            AND bucket >= ((standing >> 24) << 12) AND bucket < (standing >> 12))
        + (SELECT COALESCE(SUM(total), 0) FROM tallies WHERE day = entries.day AND shift = 24
            AND bucket < (standing >> 24))
        AS BIGINT) AS rank
    FROM entries WHERE attempt = $1";

pub struct Finished {
    pub placing: Placing,
    /// A digest of the moves.
    pub log: String,
    pub is_removed: bool,
}

pub struct Leader {
    pub id: String,
    pub name: String,
    pub score: u32,
    pub ticks: u32,
    pub replay: String,
}

impl Store {
    pub async fn finished(&self, attempt: &str) -> Stored<Option<Finished>> {
        let query = sqlx::query(FINISHED).bind(attempt);
        let Some(row) = query.fetch_optional(&self.reads).await? else { return Ok(None) };
        Ok(Some(Finished {
            placing: Placing { score: number(&row, "score")?, rank: number(&row, "rank")? },
            log: row.try_get("log")?,
            is_removed: number::<u8>(&row, "removed")? == 1,
        }))
    }

    /// Best first.
    pub async fn leaders(&self, day: &str, limit: u32) -> Stored<Vec<Leader>> {
        let query = sqlx::query(
            "SELECT entries.id, name, score, ticks, replay
             FROM entries JOIN attempts ON attempts.id = entries.attempt
             WHERE entries.day = $1 AND removed = 0 ORDER BY standing, place LIMIT $2",
        );
        let rows = query.bind(day).bind(i64::from(limit)).fetch_all(&self.reads).await?;
        let leaders = rows.iter().map(|row| {
            Ok(Leader {
                id: row.try_get("id")?,
                name: row.try_get("name")?,
                score: number(row, "score")?,
                ticks: number(row, "ticks")?,
                replay: row.try_get("replay")?,
            })
        });
        leaders.collect()
    }
}
