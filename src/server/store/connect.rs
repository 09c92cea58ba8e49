//! Opens a database.

use std::path::{self, PathBuf};
use std::sync::Arc;
use std::{env, fmt};

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, Connection, Executor};

use super::schema::PATIENCE;
use super::transaction::Writes;
use super::{Schema, Store, StoreError, Stored, rows, writer};

/// With these a commit is on the disk before it returns, and an erased name is overwritten.
const WRITING: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";

/// The parameters of a PostgreSQL URL that sqlx acts on, besides `options[NAME]`.
const PARAMETERS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert \
    sslkey ssl-key host hostaddr port dbname user password application_name options \
    statement-cache-capacity";
const SSL_MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

/// Has no `Debug`, and its `Display` leaves the URL out: that may hold a password.
#[derive(Clone)]
pub enum Database {
    Sqlite { path: PathBuf },
    Postgres { url: String },
}

impl Database {
    pub fn from_url(url: &str) -> Result<Self, String> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) if cfg!(not(feature = "cli")) => {
                Err("this quick build has no PostgreSQL; `make dist` builds the whole program"
                    .into())
            }
            Some(("postgres" | "postgresql", _)) => {
                check_spelling(url)?;
                Ok(Self::Postgres { url: url.to_owned() })
            }
            Some(("sqlite", rest)) => {
                // Other programs need `?mode=rwc` to create the file, so people add it.
                match rest.strip_prefix("//").unwrap_or(rest).trim_end_matches("?mode=rwc") {
                    "" | ":memory:" => Err("SQLite needs a file, as in sqlite:gamebox.db".into()),
                    path => Ok(Self::Sqlite { path: path.into() }),
                }
            }
            _ => Err("expected sqlite:PATH or postgres://USER@HOST/NAME".into()),
        }
    }

    /// Whether it is a SQLite file that is missing, or has nothing in it yet.
    pub fn is_new(&self) -> bool {
        matches!(self, Self::Sqlite { path } if !path.metadata().is_ok_and(|file| file.len() > 0))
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
                    Box::pin(async move { connection.execute(WRITING).await.map(drop) })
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
                let bytes = path.as_os_str().as_encoded_bytes();
                let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
                let mode = if schema == Schema::Upgrade { "rwc" } else { "rw" };
                format!("sqlite:{escaped}?mode={mode}")
            }
        }
    }
}

/// sqlx passes over a setting that it does not know, and would then leave the certificate unchecked.
fn check_spelling(url: &str) -> Result<(), String> {
    let options: AnyConnectOptions = url.parse().map_err(|error: sqlx::Error| error.to_string())?;
    for (name, value) in options.database_url.query_pairs() {
        if name == "sslmode" || name == "ssl-mode" {
            check_ssl_mode(&name, &value)?;
        } else if !PARAMETERS.split(' ').any(|known| known == name) && !name.starts_with("options[")
        {
            // With its `=` mistyped, the name runs on into what may be a password.
            let word: String =
                name.chars().take_while(|&c| c.is_alphabetic() || "_-".contains(c)).collect();
            return Err(format!(
                "unknown parameter `{word}`; expected NAME=VALUE, with one of: {PARAMETERS}"
            ));
        }
    }
    env::var("PGSSLMODE").map_or(Ok(()), |mode| check_ssl_mode("PGSSLMODE", &mode))
}

fn check_ssl_mode(setting: &str, mode: &str) -> Result<(), String> {
    if SSL_MODES.iter().any(|known| known.eq_ignore_ascii_case(mode)) {
        return Ok(());
    }
    Err(format!("{setting} must be one of: {}", SSL_MODES.join(" ")))
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite { path } => {
                let whole = path::absolute(path).unwrap_or_else(|_| path.clone());
                write!(f, "SQLite database {}", whole.display())
            }
            Self::Postgres { .. } => f.write_str("PostgreSQL database"),
        }
    }
}
