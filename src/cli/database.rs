//! The flag that chooses a database, and the runtime that talks to it.

use std::time::Duration;

use clap::Args;

use super::Failure;
use crate::server::store::{Database, Schema, Store};

const LAST_WAIT: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Options {
    /// sqlite:PATH or postgres://USER@HOST/NAME
    // Not parsed by clap, whose messages would quote a password.
    #[arg(long, value_name = "URL", default_value = "sqlite:gamebox.db")]
    #[arg(env = "GAMEBOX_DATABASE", hide_env_values = true)]
    database: String,
}

impl Options {
    pub fn database(&self) -> Result<Database, Failure> {
        Database::from_url(&self.database).map_err(|error| Failure::new("--database", error))
    }

    /// Opens the store, does `work` with it, and closes it.
    pub fn with_store<T>(
        &self,
        schema: Schema,
        work: impl AsyncFnOnce(&Store, &Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let database = self.database()?;
        let runtime =
            tokio::runtime::Runtime::new().map_err(|error| Failure::new("threads", error))?;
        let outcome = runtime.block_on(async {
            let opened = database.open(schema).await;
            let store = opened.map_err(|error| Failure::new(&database, error))?;
            let outcome = work(&store, &database).await;
            // A write that waits for another's lock was never acknowledged, so it need not finish.
            let _ = tokio::time::timeout(LAST_WAIT, store.close()).await;
            outcome
        });
        runtime.shutdown_background();
        outcome
    }
}
