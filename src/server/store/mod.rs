//! All that the server remembers. The same SQL runs on SQLite and on PostgreSQL.

mod attempts;
mod connect;
mod days;
mod error;
mod host;
mod ranks;
mod rows;
mod writer;

use sqlx::AnyPool;

pub use connect::{Database, Schema};
pub use days::Day;
pub use error::StoreError;
use error::{Stored, number};
pub use rows::{NewAttempt, NewEntry};

#[derive(Clone)]
pub struct Store {
    reads: AnyPool,
    writes: AnyPool,
    queue: writer::Queue,
}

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
