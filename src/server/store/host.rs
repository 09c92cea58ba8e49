//! What the host does from the command line, also while servers run.

use super::{Store, Stored, rows};

impl Store {
    /// Takes an entry out of the standings, even final ones. False if there is none with that id.
    /// Its row stays, so that the player gets no second attempt.
    pub async fn remove(&self, day: &str, id: &str) -> Stored<bool> {
        let mut transaction = self.begin().await?;
        rows::lock(&mut transaction, day).await?;
        let query = sqlx::query_as(
            "UPDATE entries SET removed = 1 WHERE day = $1 AND removed = 0 AND id = $2
             RETURNING standing, place",
        );
        let removed: Vec<(i64, i64)> =
            query.bind(day).bind(id).fetch_all(&mut *transaction).await?;
        for &(standing, place) in &removed {
            rows::tally(&mut transaction, day, standing, -1).await?;
            let move_up = sqlx::query(
                "UPDATE entries SET place = place - 1
                 WHERE day = $1 AND removed = 0 AND standing = $2 AND place > $3",
            );
            move_up.bind(day).bind(standing).bind(place).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(!removed.is_empty())
    }

    /// Writes a consistent copy of a SQLite database to a new file.
    pub async fn copy_to(&self, path: &str) -> Stored<()> {
        sqlx::query("VACUUM INTO $1").bind(path).execute(&self.writes.pool).await?;
        Ok(())
    }
}
