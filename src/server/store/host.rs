//! What the host does from the command line, also while servers run.

use super::{Store, Stored, rows};

impl Store {
    /// Takes an entry out of the standings, even final ones. False if there is none with that id.
    /// Its name is erased. Its row stays, so that the player gets no second attempt.
    pub async fn remove(&self, day: &str, id: &str) -> Stored<bool> {
        let mut transaction = self.begin().await?;
        rows::lock(&mut transaction, day).await?;
        let query = sqlx::query_as(
            "UPDATE entries SET removed = 1 WHERE day = $1 AND removed = 0 AND id = $2
             RETURNING attempt, standing, place",
        );
        let removed: Vec<(String, i64, i64)> =
            query.bind(day).bind(id).fetch_all(&mut *transaction).await?;
        for &(ref attempt, standing, place) in &removed {
            let erase = sqlx::query("UPDATE attempts SET name = '' WHERE id = $1");
            erase.bind(attempt).execute(&mut *transaction).await?;
            rows::copy_to_groups(&mut transaction, attempt).await?;
            rows::tally(&mut transaction, day, standing, -1).await?;
            for move_up in [
                "UPDATE entries SET place = place - 1 WHERE day = $1 AND removed = 0 AND standing = $2 AND place > $3",
                "UPDATE results SET place = place - 1 WHERE day = $1 AND standing = $2 AND place > $3",
            ] {
                sqlx::query(move_up)
                    .bind(day)
                    .bind(standing)
                    .bind(place)
                    .execute(&mut *transaction)
                    .await?;
            }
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
