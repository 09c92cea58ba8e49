//! An attempt's start and its finish. Unique keys, not checks, let each happen only once.

use super::writer::Write;
use super::{Day, NewAttempt, NewEntry, Store, Stored, number};

pub struct Begun {
    pub day: Day,
    pub started_at: i64,
    pub is_finished: bool,
}

impl Store {
    /// The id of the player's attempt, which is `new`'s unless another came first.
    /// `None` if the day was sealed before the player had one.
    pub async fn enrol(&self, new: NewAttempt) -> Stored<Option<String>> {
        let (day, player) = (new.player.day.clone(), new.player.of_day.clone());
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
            "SELECT days.*, game, started_at, (SELECT COUNT(*) FROM entries WHERE attempt = $1) AS finished
             FROM attempts JOIN days ON days.day = attempts.day
             LEFT JOIN day_games ON day_games.day = days.day WHERE attempts.id = $1",
        );
        let Some(row) = query.bind(id).fetch_optional(&self.reads).await? else { return Ok(None) };
        Ok(Some(Begun {
            day: Day::from_row(&row)?,
            started_at: number(&row, "started_at")?,
            is_finished: number::<u8>(&row, "finished")? == 1,
        }))
    }
}
