//! The flag that chooses a database, and the runtime that talks to it.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{Failure, output};
use crate::server::store::{Database, Schema, Store};

const FILE_NAME: &str = "gamebox.db";
const LAST_WAIT: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Options {
    /// sqlite:PATH or postgres://USER@HOST/NAME [default: gamebox.db in the working folder if it
    /// exists, or else gamebox/gamebox.db in your data folder]
    // Not parsed by clap, whose messages would quote a password.
    #[arg(long, value_name = "URL", env = "GAMEBOX_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl Options {
    pub fn database(&self) -> Result<Database, Failure> {
        let Some(url) = &self.database else { return Ok(Database::Sqlite { path: usual_file()? }) };
        Database::from_url(url).map_err(|error| Failure::new("--database", error))
    }

    /// Opens the store, does `work` with it, and closes it. Only [`Schema::Upgrade`] makes a new one.
    pub fn with_store<T>(
        &self,
        schema: Schema,
        work: impl AsyncFnOnce(&Store, &Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let database = self.database()?;
        if let Database::Sqlite { path } = &database {
            let is_usual = self.database.is_none();
            match schema {
                Schema::Upgrade => {
                    create(path, is_usual).map_err(|error| {
                        Failure::new(&database, format!("unable to open: {error}"))
                    })?;
                }
                _ if !path.exists() => {
                    let advice =
                        "unable to open: there is no such file; pass the server's --database";
                    return Err(Failure::new(database, advice));
                }
                _ if is_usual => output::message(&format!("opening the existing {database}")),
                _ => {}
            }
        }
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

/// One place for every command, whichever folder it is started in.
fn usual_file() -> Result<PathBuf, Failure> {
    if Path::new(FILE_NAME).exists() {
        return Ok(FILE_NAME.into());
    }
    let folders = choose_native_strategy()
        .map_err(|error| Failure::new("--database", format!("needed here: {error}")))?;
    Ok(folders.data_dir().join("gamebox").join(FILE_NAME))
}

/// Makes the file if there is none. SQLite would let every user of the machine read it.
fn create(file: &Path, with_folders: bool) -> io::Result<()> {
    if file.exists() {
        return Ok(());
    }
    if with_folders && let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}
