//! An attempt's start and its finish. Unique keys, not checks, let each happen only once.

use sqlx::AnyConnection;

use super::writer::Write;
use super::{Day, Store, Stored, number, ranks};

pub struct NewAttempt {
    pub id: String,
    pub day: String,
    /// A digest of the player's id.
    pub player: String,
    pub name: String,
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

pub struct Begun {
    pub day: Day,
    pub started_at: i64,
    pub is_finished: bool,
}

impl Store {
    /// The id of the player's attempt, which is `new`'s unless another came first.
    /// `None` if the day was sealed before the player had one.
    pub async fn enrol(&self, new: NewAttempt) -> Stored<Option<String>> {
        let (day, player) = (new.day.clone(), new.player.clone());
        self.queue.commit(Write::Attempt(new)).await?;
        let query = sqlx::query_scalar("SELECT id FROM attempts WHERE day = $1 AND player = $2");
        Ok(query.bind(day).bind(player).fetch_optional(&self.reads).await?)
    }

    /// Does nothing if the attempt has an entry already, or its day is sealed.
    pub async fn finish(&self, entry: NewEntry) -> Stored<()> {
        self.queue.commit(Write::Entry(entry)).await
    }

    pub async fn attempt(&self, id: &str) -> Stored<Option<Begun>> {
        let query = sqlx::query(
            "SELECT days.*, started_at, (SELECT COUNT(*) FROM entries WHERE attempt = $1) AS finished
             FROM attempts JOIN days ON days.day = attempts.day WHERE attempts.id = $1",
        );
        let Some(row) = query.bind(id).fetch_optional(&self.reads).await? else { return Ok(None) };
        Ok(Some(Begun {
            day: Day::from_row(&row)?,
            started_at: number(&row, "started_at")?,
            is_finished: number::<u8>(&row, "finished")? == 1,
        }))
    }
}

impl NewAttempt {
    pub(super) async fn insert(&self, transaction: &mut AnyConnection) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO attempts (id, day, player, name, started_at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(&self.id)
        .bind(&self.day)
        .bind(&self.player)
        .bind(&self.name)
        .bind(self.started_at)
        .execute(transaction)
        .await?;
        Ok(())
    }
}

impl NewEntry {
    /// The caller holds the day's lock, so no two entries take the same place.
    pub(super) async fn insert(&self, transaction: &mut AnyConnection) -> sqlx::Result<()> {
        let standing = ranks::standing(self.score, self.ticks);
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
            ranks::tally(transaction, &self.day, standing, 1).await?;
        }
        Ok(())
    }
}
