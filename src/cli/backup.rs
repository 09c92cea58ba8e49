//! `gamebox backup`.

use clap::Args;
use tempfile::NamedTempFile;

use super::{Failure, database};
use crate::server::store::{Database, Schema};

#[derive(Args)]
pub struct Command {
    /// The copy to write, which must not exist yet
    file: String,
    #[command(flatten)]
    database: database::Options,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        let file = &self.file;
        if let database @ Database::Postgres { .. } = self.database.database()? {
            let how = format!("back it up with `pg_dump --format=custom --file={file} URL`");
            return Err(Failure::new(database, how));
        }
        // An absolute path, because SQLite takes "" and ":memory:" to mean no file at all.
        let path = std::path::absolute(file).map_err(|error| Failure::new("backup", error))?;
        if path.exists() {
            return Err(Failure::new(file, "already exists; choose a new name"));
        }
        self.database.with_store(Schema::Any, async |store, database| {
            // The copy gets its name only once it is whole. Until then it is a temporary file, which
            // only its owner can read, and which is deleted if anything fails.
            let folder = path.parent().unwrap_or(&path);
            let copy = NamedTempFile::with_suffix_in(".partial", folder);
            let copy = copy.map_err(|error| Failure::new(file, error))?.into_temp_path();
            store
                .copy_to(&copy.to_string_lossy())
                .await
                .map_err(|error| Failure::new(file, error))?;
            copy.persist_noclobber(&path).map_err(|error| Failure::new(file, error))?;
            Ok(format!("Copied {database} to {file}"))
        })
    }
}
