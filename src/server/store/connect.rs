//! Opens a database.

use std::fmt;
use std::sync::Arc;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, Connection, Executor};

use super::schema::PATIENCE;
use super::transaction::Writes;
use super::{Schema, Store, StoreError, Stored, rows, writer};

/// With these a commit is on the disk before it returns.
const DURABLE: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

/// Has no `Debug`, and its `Display` leaves the URL out: that may hold a password.
#[derive(Clone)]
pub enum Database {
    Sqlite { path: String },
    Postgres { url: String },
}

impl Database {
    pub fn from_url(url: &str) -> Result<Self, &'static str> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) if cfg!(not(feature = "cli")) => {
                Err("this quick build has no PostgreSQL; `make dist` builds the whole program")
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres { url: url.to_owned() }),
            Some(("sqlite", rest)) => {
                // Other programs need `?mode=rwc` to create the file, so people add it.
                match rest.strip_prefix("//").unwrap_or(rest).trim_end_matches("?mode=rwc") {
                    "" | ":memory:" => Err("SQLite needs a file, as in sqlite:gamebox.db"),
                    path => Ok(Self::Sqlite { path: path.to_owned() }),
                }
            }
            _ => Err("expected sqlite:PATH or postgres://USER@HOST/NAME"),
        }
    }

    pub async fn open(&self, schema: Schema) -> Stored<Store> {
        sqlx::any::install_default_drivers();
        let url = self.url(schema);
        // A pool would retry, and then report a timeout instead of the cause.
        let first = tokio::time::timeout(2 * PATIENCE, AnyConnection::connect(&url)).await;
        let is_postgres = matches!(self, Self::Postgres { .. });
        let refused = if is_postgres { StoreError::Refused } else { StoreError::Sql };
        let mut first = first.map_err(|_| StoreError::Silent)?.map_err(refused)?;
        let found = schema.require(&mut first, is_postgres).await;
        first.close().await?;
        found?;

        let pool = AnyPoolOptions::new().acquire_timeout(PATIENCE);
        let (reads, writes) = match self {
            Self::Postgres { .. } => {
                let shared = pool.max_connections(8).connect_lazy(&url)?;
                (shared.clone(), shared)
            }
            Self::Sqlite { .. } => {
                let pool = pool.test_before_acquire(false);
                let reads = pool.clone().max_connections(4).connect_lazy(&url)?;
                // SQLite has one writer at a time, and a queue is fairer than its polling for the lock.
                let writes = pool.max_connections(1).after_connect(|connection, _| {
                    Box::pin(async move { connection.execute(DURABLE).await.map(drop) })
                });
                (reads, writes.connect_lazy(&url)?)
            }
        };
        let writes = Writes { pool: writes, is_postgres };
        if schema == Schema::Upgrade {
            let mut trial = writes.begin().await?;
            rows::probe(&mut trial).await.map_err(StoreError::ReadOnly)?;
            trial.commit().await?;
        }
        Ok(Store { queue: writer::start(writes.clone()), reads, writes, opening: Arc::default() })
    }

    fn url(&self, schema: Schema) -> String {
        match self {
            Self::Postgres { url } => url.clone(),
            Self::Sqlite { path } => {
                let escaped: String = path.bytes().map(|byte| format!("%{byte:02x}")).collect();
                let mode = if schema == Schema::Upgrade { "rwc" } else { "rw" };
                format!("sqlite:{escaped}?mode={mode}")
            }
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite { path } => write!(f, "SQLite database {path}"),
            Self::Postgres { .. } => f.write_str("PostgreSQL database"),
        }
    }
}
