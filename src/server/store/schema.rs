//! Tells GameBox's database from any other, and brings its schema up to date.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, Executor, SqlStr};

use super::{StoreError, Stored};

/// In order, from version 1.
const MIGRATIONS: [(&str, &str); 4] = [
    ("daily", include_str!("migrations/0001_daily.sql")),
    ("groups", include_str!("migrations/0002_groups.sql")),
    ("privacy", include_str!("migrations/0003_privacy.sql")),
    ("classes", include_str!("migrations/0004_classes.sql")),
];
const SQLITE_BUSY: &str = "5";
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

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

impl Schema {
    pub(super) async fn require(
        self,
        connection: &mut AnyConnection,
        is_postgres: bool,
    ) -> Stored<()> {
        let Some(version) = version(connection, is_postgres).await? else {
            return if self == Self::Upgrade {
                migrate(connection, is_postgres).await
            } else {
                Err(StoreError::Foreign)
            };
        };
        match (self, version.cmp(&(MIGRATIONS.len() as i64))) {
            (Self::Any, _) | (Self::Current, Ordering::Equal) => Ok(()),
            (_, Ordering::Greater) => Err(StoreError::Newer(version)),
            (Self::Current, Ordering::Less) => Err(StoreError::Older(version)),
            (Self::Upgrade, _) => migrate(connection, is_postgres).await,
        }
    }
}

/// `None` for an empty database. This only reads, so another program's is left as it was.
async fn version(connection: &mut AnyConnection, is_postgres: bool) -> Stored<Option<i64>> {
    let list = match is_postgres {
        true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
        false => "SELECT name FROM sqlite_master WHERE type = 'table'",
    };
    let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut *connection).await?;
    // Every program built on sqlx has this table, and so has a GameBox that is just starting.
    let log = "_sqlx_migrations";
    let mut applied: Vec<(i64, String)> = Vec::new();
    if tables.iter().any(|table| table == log) {
        let query =
            sqlx::query_as("SELECT version, description FROM _sqlx_migrations ORDER BY version");
        applied = query.fetch_all(connection).await.map_err(|_| StoreError::Foreign)?;
    }
    match applied.first() {
        Some((_, name)) if name == MIGRATIONS[0].0 => {
            Ok(applied.last().map(|&(version, _)| version))
        }
        None if tables.iter().all(|table| table == log) => Ok(None),
        _ => Err(StoreError::Foreign),
    }
}

async fn migrate(connection: &mut AnyConnection, is_postgres: bool) -> Stored<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        let sql = SqlStr::from_static(sql);
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    // Instances that start together take turns: sqlx locks PostgreSQL, but not SQLite.
    let outcome = if is_postgres {
        migrator.run(connection).await
    } else {
        use_write_ahead_log(connection).await?;
        let mut turn = connection.begin_with("BEGIN IMMEDIATE").await?;
        let outcome = migrator.run(&mut *turn).await;
        turn.commit().await?;
        outcome
    };
    outcome.map_err(|error| match error {
        MigrateError::VersionMissing(version) => StoreError::Newer(version),
        error => StoreError::Migration(error),
    })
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
