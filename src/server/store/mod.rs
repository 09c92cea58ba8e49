//! All that the server remembers. The same SQL runs on SQLite and on PostgreSQL.

mod attempts;
mod connect;
mod days;
mod error;
mod host;
mod ranks;
mod rows;
mod schema;
mod transaction;
mod writer;

use sqlx::AnyPool;

pub use connect::Database;
pub use days::Day;
pub use error::StoreError;
use error::{Stored, number};
pub use rows::{NewAttempt, NewEntry};
pub use schema::Schema;

#[derive(Clone)]
pub struct Store {
    reads: AnyPool,
    writes: transaction::Writes,
    queue: writer::Queue,
}

impl Store {
    /// A transaction, as every write has one.
    pub async fn begin(&self) -> sqlx::Result<sqlx::Transaction<'static, sqlx::Any>> {
        self.writes.begin().await
    }

    /// Fails unless the database can be both read and written.
    pub async fn ping(&self) -> Stored<()> {
        sqlx::query("SELECT day FROM days LIMIT 1").fetch_optional(&self.reads).await?;
        self.queue.commit(writer::Write::Probe).await
    }

    /// Waits for the work in hand. SQLite then folds its log into the one file.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.pool.close().await;
    }
}
