//! All that the server remembers. The same SQL runs on SQLite and on PostgreSQL.

mod attempts;
mod codes;
mod connect;
mod days;
mod error;
mod groups;
mod host;
mod members;
mod names;
mod races;
mod ranks;
mod results;
mod rows;
mod schema;
mod transaction;
mod work;
mod writer;

use std::sync::Arc;

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyPool};
use tokio::sync::Mutex;

pub use codes::CodeTarget;
pub use connect::Database;
pub use days::Day;
pub use error::StoreError;
use error::{Stored, number};
pub use groups::Group;
pub use members::{Admission, MOST_GROUPS, MOST_MEMBERS, NewMember};
pub use names::Trail;
pub use races::{FinishedRace, Finisher, Roster, RosterMember};
pub use ranks::Leader;
pub use rows::{ERASED, NewAttempt, NewEntry, PlayerKeys};
pub use schema::Schema;

#[derive(Clone)]
pub struct Store {
    reads: AnyPool,
    writes: transaction::Writes,
    queue: writer::Queue,
    opening: Arc<Mutex<()>>,
}

impl Store {
    /// A transaction, as every write has one.
    pub async fn begin(&self) -> sqlx::Result<sqlx::Transaction<'static, Any>> {
        self.writes.begin().await
    }

    /// One statement, in a transaction of its own.
    async fn write(&self, query: Query<'_, Any, AnyArguments>) -> Stored<()> {
        let mut transaction = self.begin().await?;
        query.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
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
