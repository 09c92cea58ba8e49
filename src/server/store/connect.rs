//! Opens a database and brings its schema up to date.

use std::cmp::Ordering;
use std::fmt;
use std::time::{Duration, Instant};

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, Executor, SqlStr};

use super::{Store, StoreError, Stored, writer};

/// In order, from version 1.
const MIGRATIONS: [(&str, &str); 1] = [("daily", include_str!("migrations/0001_daily.sql"))];
const SQLITE_BUSY: &str = "5";
const PATIENCE: Duration = Duration::from_secs(5);
/// With these a commit is on the disk before it returns.
const DURABLE: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

/// Has no `Debug`, and its `Display` leaves the URL out: that may hold a password.
#[derive(Clone)]
pub enum Database {
    Sqlite { path: String },
    Postgres { url: String },
}

/// What a command needs of the database's schema.
#[derive(Clone, Copy, PartialEq)]
pub enum Schema {
    /// Creates the database, or migrates it. Only the server does, so that a backup
    /// taken before an upgrade is of the database as it was.
    Upgrade,
    /// This version's.
    Current,
    /// Any version's.
    Any,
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
        let first = first.map_err(|_| StoreError::Silent)??;
        match schema {
            Schema::Upgrade => self.migrate(first).await?,
            Schema::Current => require_current(version(first).await?)?,
            Schema::Any => drop(version(first).await?),
        }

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
        Ok(Store { queue: writer::start(writes.clone()), reads, writes })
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

    async fn migrate(&self, mut connection: AnyConnection) -> Stored<()> {
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            let sql = SqlStr::from_static(sql);
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        // Instances that start together take turns: sqlx locks PostgreSQL, but not SQLite.
        let outcome = match self {
            Self::Postgres { .. } => migrator.run(&mut connection).await,
            Self::Sqlite { .. } => {
                use_write_ahead_log(&mut connection).await?;
                let mut turn = connection.begin_with("BEGIN IMMEDIATE").await?;
                let outcome = migrator.run(&mut *turn).await;
                turn.commit().await?;
                outcome
            }
        };
        connection.close().await?;
        outcome.map_err(|error| match error {
            MigrateError::VersionMissing(version) => StoreError::Newer(version),
            error => StoreError::Migration(error),
        })
    }
}

/// Of two connections that ask at once, SQLite refuses one straight away instead of letting it wait.
async fn use_write_ahead_log(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let began = Instant::now();
    loop {
        match connection.execute("PRAGMA journal_mode = WAL").await {
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(SQLITE_BUSY) && began.elapsed() < PATIENCE =>
            {
                tokio::time::sleep(PATIENCE / 500).await;
            }
            outcome => return outcome.map(drop),
        }
    }
}

async fn version(mut connection: AnyConnection) -> Stored<i64> {
    // Every program built on sqlx has the first table; the other two are GameBox's.
    let query = "SELECT MAX(version), (SELECT 1 FROM days, entries LIMIT 0) FROM _sqlx_migrations";
    let found = sqlx::query_scalar(query).fetch_one(&mut connection).await;
    connection.close().await?;
    found.map_err(StoreError::Foreign)
}

fn require_current(version: i64) -> Stored<()> {
    match version.cmp(&(MIGRATIONS.len() as i64)) {
        Ordering::Less => Err(StoreError::Older(version)),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(StoreError::Newer(version)),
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
