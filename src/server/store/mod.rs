//! All that the server remembers. The same SQL runs on SQLite and on PostgreSQL.

mod attempts;
mod connect;
mod days;
mod host;
mod ranks;
mod writer;

use sqlx::any::AnyRow;
use sqlx::migrate::MigrateError;
use sqlx::{AnyPool, Row};

pub use attempts::{NewAttempt, NewEntry};
pub use connect::{Database, Schema};
pub use days::Day;

#[derive(Clone)]
pub struct Store {
    reads: AnyPool,
    writes: AnyPool,
    queue: writer::Queue,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
    #[error("a newer gamebox has moved it to schema {0}; update this program")]
    Newer(i64),
    #[error("it has the older schema {0}; run `gamebox serve` once to upgrade it")]
    Older(i64),
    #[error("not a GameBox database, or not readable ({0})")]
    Foreign(sqlx::Error),
    #[error("no answer; check the host and the port")]
    Silent,
    #[error("the write was not committed")]
    Unwritten,
}

type Stored<T> = Result<T, StoreError>;

impl Store {
    pub async fn ping(&self) -> Stored<()> {
        sqlx::query("SELECT day FROM days LIMIT 1").fetch_optional(&self.reads).await?;
        Ok(())
    }

    /// Waits for the work in hand. SQLite then folds its log into the one file.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }
}

/// Every number is stored as a `BIGINT`, the one kind that both databases share.
fn number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    let out_of_range = |_| sqlx::Error::Decode(format!("{column} is out of range").into());
    T::try_from(row.try_get(column)?).map_err(out_of_range)
}
