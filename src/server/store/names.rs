//! Players' names, and the aliases that stand in for them. A name that the public may not see is
//! not stored with the attempt at all.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::{ERASED, PlayerKeys, Store, Stored, rows};

const SNAKES: [&str; 8] =
    ["Anaconda", "Boa", "Cobra", "Krait", "Mamba", "Python", "Taipan", "Viper"];

/// The digests by which one player is known, one for each day that has had a board.
pub struct Trail(pub Vec<String>);

impl Trail {
    /// A condition on `attempts`. Digests are hexadecimal, so they can stand in the SQL itself.
    fn as_sql(&self) -> String {
        format!("player IN ('{}')", self.0.join("', '"))
    }
}

/// The name, or for one that is erased, an alias such as `Mamba 482`. That comes from the random
/// `id` of the entry or the member, so it links no two days or groups.
pub(super) fn shown(name: String, id: &str) -> String {
    if name != ERASED {
        return name;
    }
    let number = usize::from_str_radix(id.get(4..10).unwrap_or(id), 16).unwrap_or(0);
    format!("{} {}", SNAKES[number % SNAKES.len()], 100 + number / SNAKES.len() % 900)
}

/// Takes a new member's name off the public standings, except where they asked for it to be there.
pub(super) async fn hide(transaction: &mut AnyConnection, trail: &Trail) -> sqlx::Result<()> {
    let sql = format!("UPDATE attempts SET name = '' WHERE is_public = 0 AND {}", trail.as_sql());
    sqlx::query(AssertSqlSafe(sql)).persistent(false).execute(transaction).await.map(drop)
}

impl Store {
    /// Renames a player in their groups, and on each day that shows their name. With `public` true
    /// today shows it too, unless the host has removed that entry; with false no day does.
    pub async fn rename(
        &self,
        today: &PlayerKeys,
        trail: &Trail,
        name: &str,
        public: Option<bool>,
    ) -> Stored<()> {
        let mut transaction = self.begin().await?;
        rows::lock(&mut transaction, &today.day).await?;
        let in_groups = sqlx::query("UPDATE members SET name = $2 WHERE player = $1");
        in_groups.bind(&today.as_member).bind(name).execute(&mut *transaction).await?;

        let sql = format!("UPDATE attempts SET name = $1 WHERE name <> '' AND {}", trail.as_sql());
        let in_public = sqlx::query(AssertSqlSafe(sql)).persistent(false);
        let public_name = if public == Some(false) { ERASED } else { name };
        in_public.bind(public_name).execute(&mut *transaction).await?;
        if public == Some(true) {
            let reveal = sqlx::query(
                "UPDATE attempts SET name = $2, is_public = 1 WHERE player = $1
                 AND NOT EXISTS (SELECT 1 FROM entries WHERE attempt = attempts.id AND removed = 1)",
            );
            reveal.bind(&today.of_day).bind(name).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
