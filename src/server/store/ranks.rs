//! Ranks, at a cost that does not grow with the number of entries.
//!
//! Counting the entries ahead would read them all. Instead `tallies` counts them in buckets of four
//! sizes: one score, and within it 4,096 ticks, 64 ticks and one tick. Those ahead of an entry are
//! in the earlier buckets of each size within the next larger one, or tied with it and earlier.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Store, Stored, names, number};
use crate::rules::daily::api::Placing;

const FINISHED: &str = "
    SELECT day, score, standing, place, log, removed, CAST(1 + place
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

const JUST_AHEAD: &str = "
    SELECT entries.id, name, score, ticks, replay FROM entries JOIN attempts ON attempts.id = entries.attempt
    WHERE entries.day = $1 AND removed = 0 AND (standing, place) < ($2, $3)
    ORDER BY standing DESC, place DESC LIMIT 2";
const FROM_HERE: &str = "
    SELECT entries.id, name, score, ticks, replay FROM entries JOIN attempts ON attempts.id = entries.attempt
    WHERE entries.day = $1 AND removed = 0 AND (standing, place) >= ($2, $3)
    ORDER BY standing, place LIMIT 3";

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

impl Leader {
    fn from_row(row: &AnyRow) -> Stored<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: names::shown(row.try_get("name")?, row.try_get("id")?),
            score: number(row, "score")?,
            ticks: number(row, "ticks")?,
            replay: row.try_get("replay")?,
        })
    }
}

/// One entry's surroundings.
pub struct Around {
    pub rank: u32,
    /// How many entries have a lower score.
    pub below: u32,
    /// By rank: it, and up to two on each side.
    pub entries: Vec<(u32, Leader)>,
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
        rows.iter().map(Leader::from_row).collect()
    }

    pub async fn players(&self, day: &str) -> Stored<u32> {
        self.behind(day, -1).await
    }

    /// `None` unless the attempt has an entry in that day's standings.
    pub async fn around(&self, day: &str, attempt: &str) -> Stored<Option<Around>> {
        let Some(own) = sqlx::query(FINISHED).bind(attempt).fetch_optional(&self.reads).await?
        else {
            return Ok(None);
        };
        if own.try_get::<String, _>("day")? != day || number::<u8>(&own, "removed")? == 1 {
            return Ok(None);
        }
        let (rank, standing, place): (u32, i64, i64) =
            (number(&own, "rank")?, number(&own, "standing")?, number(&own, "place")?);
        let side =
            |sql| sqlx::query(sql).bind(day).bind(standing).bind(place).fetch_all(&self.reads);
        let (ahead, from_here) = (side(JUST_AHEAD).await?, side(FROM_HERE).await?);
        let rows = (1..rank).rev().zip(&ahead).chain((rank..).zip(&from_here));
        let entries =
            rows.map(|(rank, row)| Ok((rank, Leader::from_row(row)?))).collect::<Stored<_>>()?;
        Ok(Some(Around { rank, below: self.behind(day, standing).await?, entries }))
    }

    /// How many entries have a lower score than this standing's.
    async fn behind(&self, day: &str, standing: i64) -> Stored<u32> {
        let query = sqlx::query(
            "SELECT CAST(COALESCE(SUM(total), 0) AS BIGINT) AS behind FROM tallies
             WHERE day = $1 AND shift = 24 AND bucket > ($2 >> 24)",
        );
        Ok(number(&query.bind(day).bind(standing).fetch_one(&self.reads).await?, "behind")?)
    }
}
