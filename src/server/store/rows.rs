//! The rows that are written inside a transaction. `ranks.rs` explains the tallies.

use sqlx::AnyConnection;

use super::groups::IDLE_MS;
use crate::rules::engine::MAX_TICKS;

/// What is stored in place of a name that is not to be shown.
pub const ERASED: &str = "";

const TICK_BITS: u32 = 24;
const _: () = assert!(MAX_TICKS < 1 << TICK_BITS);

const TALLY: &str = "
    INSERT INTO tallies (day, shift, bucket, total)
    VALUES ($1, 0, $2, $3), ($1, 6, $2 >> 6, $3), ($1, 12, $2 >> 12, $3), ($1, 24, $2 >> 24, $3)
    ON CONFLICT (day, shift, bucket) DO UPDATE SET total = tallies.total + excluded.total";

/// The digests by which one player is known on one day.
pub struct PlayerKeys {
    pub day: String,
    pub of_day: String,
    pub as_member: String,
}

pub struct NewAttempt {
    pub id: String,
    pub player: PlayerKeys,
    pub name: String,
    /// Whether the player wants the name in public, if they have said.
    pub public: Option<bool>,
    /// In Unix milliseconds.
    pub started_at: i64,
}

pub struct NewEntry {
    pub attempt: String,
    pub day: String,
    /// Names the entry for the host. Unlike the attempt, it is no secret.
    pub id: String,
    pub score: u32,
    pub ticks: u32,
    /// A digest of the moves.
    pub log: String,
    pub replay: String,
}

impl NewAttempt {
    pub(super) async fn insert(&self, transaction: &mut AnyConnection) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO attempts (id, day, player, name, is_public, started_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        )
        .bind(&self.id)
        .bind(&self.player.day)
        .bind(&self.player.of_day)
        .bind(if self.public == Some(false) { ERASED } else { &self.name })
        .bind(i64::from(self.public == Some(true)))
        .bind(self.started_at)
        .execute(&mut *transaction)
        .await?;
        count_in_groups(transaction, &self.player, self.started_at).await
    }
}

impl NewEntry {
    /// The caller holds the day's lock, so no two entries take the same place.
    pub(super) async fn insert(&self, transaction: &mut AnyConnection) -> sqlx::Result<()> {
        let standing = standing(self.score, self.ticks);
        let inserted = sqlx::query(
            "INSERT INTO entries (attempt, day, id, score, ticks, standing, log, replay, place)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8,
                 COALESCE((SELECT total FROM tallies WHERE day = $2 AND shift = 0 AND bucket = $6), 0))
             ON CONFLICT DO NOTHING",
        )
        .bind(&self.attempt)
        .bind(&self.day)
        .bind(&self.id)
        .bind(i64::from(self.score))
        .bind(i64::from(self.ticks))
        .bind(standing)
        .bind(&self.log)
        .bind(&self.replay)
        .execute(&mut *transaction)
        .await?;
        if inserted.rows_affected() == 1 {
            tally(transaction, &self.day, standing, 1).await?;
            copy_to_groups(transaction, &self.attempt).await?;
        }
        Ok(())
    }
}

/// Makes the player's attempt of the day count in each of their groups. Starting an attempt and
/// joining a group both call this under the day's lock, so whichever comes second sees the other.
pub(super) async fn count_in_groups(
    transaction: &mut AnyConnection,
    player: &PlayerKeys,
    now: i64,
) -> sqlx::Result<()> {
    let link = sqlx::query_scalar(
        "INSERT INTO results (member, day, attempt)
         SELECT members.id, day, attempts.id FROM members, attempts
         WHERE members.player = $1 AND attempts.player = $2
         ON CONFLICT DO NOTHING RETURNING attempt",
    );
    let linked: Vec<String> =
        link.bind(&player.as_member).bind(&player.of_day).fetch_all(&mut *transaction).await?;
    let Some(attempt) = linked.first() else { return Ok(()) };
    let hide = sqlx::query("UPDATE attempts SET name = $1 WHERE id = $2 AND is_public = 0");
    hide.bind(ERASED).bind(attempt).execute(&mut *transaction).await?;
    let touch = sqlx::query(
        "UPDATE daily_groups SET active_at = $2
         WHERE active_at > $3 AND id IN (SELECT group_id FROM members WHERE player = $1)",
    );
    touch.bind(&player.as_member).bind(now).bind(now - IDLE_MS).execute(&mut *transaction).await?;
    copy_to_groups(transaction, attempt).await
}

/// Brings the groups' copies of an attempt's entry up to date. The caller holds the day's lock.
pub(super) async fn copy_to_groups(
    transaction: &mut AnyConnection,
    attempt: &str,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE results SET (score, standing, place) =
             (SELECT score, standing, place FROM entries WHERE attempt = $1 AND removed = 0)
         WHERE attempt = $1",
    );
    query.bind(attempt).execute(transaction).await.map(drop)
}

/// Writes as much as a player would, and takes it out again before anyone can see it.
pub(super) async fn probe(transaction: &mut AnyConnection) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO days VALUES ('probe', 0, $1, 0, 0, 0, 0)");
    insert.bind("x".repeat(16 << 10)).execute(&mut *transaction).await?;
    sqlx::query("DELETE FROM days WHERE day = 'probe'").execute(transaction).await.map(drop)
}

/// Keeps every other writer off the day until the transaction ends. True if the day is still open.
pub(super) async fn lock(transaction: &mut AnyConnection, day: &str) -> sqlx::Result<bool> {
    // An update that changes nothing is a lock that both databases understand.
    let query =
        sqlx::query_scalar("UPDATE days SET sealed = sealed WHERE day = $1 RETURNING sealed");
    let sealed: Vec<i64> = query.bind(day).fetch_all(transaction).await?;
    Ok(sealed == [0])
}

/// Lower is better: a higher score, then fewer ticks.
pub(super) fn standing(score: u32, ticks: u32) -> i64 {
    (i64::from(u32::MAX - score) << TICK_BITS) | i64::from(ticks)
}

pub(super) async fn tally(
    transaction: &mut AnyConnection,
    day: &str,
    standing: i64,
    change: i64,
) -> sqlx::Result<()> {
    sqlx::query(TALLY).bind(day).bind(standing).bind(change).execute(transaction).await.map(drop)
}
