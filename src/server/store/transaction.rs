//! Where every write begins.

use sqlx::{Any, AnyPool, Transaction};

/// A frozen instance loses its locks before the others tire of waiting for them, and the day's
/// lock needs this isolation. They are set for each transaction, which a pooler cannot undo.
const BEGIN_ON_POSTGRES: &str = "BEGIN ISOLATION LEVEL READ COMMITTED; \
    SET LOCAL idle_in_transaction_session_timeout = '3s'; SET LOCAL lock_timeout = '5s'";

/// The connections that write.
#[derive(Clone)]
pub struct Writes {
    pub pool: AnyPool,
    pub is_postgres: bool,
}

impl Writes {
    pub async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.pool.begin_with(if self.is_postgres { BEGIN_ON_POSTGRES } else { "BEGIN" }).await
    }
}
