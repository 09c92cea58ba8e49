//! `gamebox entries`.

use clap::Subcommand;
use jiff::civil::Date;
use serde_json::json;

use super::{Failure, database};
use crate::rules::daily::parse_day;
use crate::server::store::Schema;

#[derive(Subcommand)]
pub enum Command {
    /// Print a day's entries, best first, one {"rank","id","name","score","ticks"} a line
    List {
        /// YYYY-MM-DD
        #[arg(value_parser = parse_day)]
        day: Date,
        /// Print at most this many
        #[arg(long, value_name = "N", default_value_t = 100)]
        limit: u32,
        #[command(flatten)]
        database: database::Options,
    },
    /// Take an entry out of the standings and erase its name; its player gets no second attempt
    Remove {
        /// YYYY-MM-DD
        #[arg(value_parser = parse_day)]
        day: Date,
        /// The id that `gamebox entries list` prints
        id: String,
        #[command(flatten)]
        database: database::Options,
    },
}

impl Command {
    pub fn run(self) -> Result<Vec<String>, Failure> {
        let (Self::List { database, .. } | Self::Remove { database, .. }) = &self;
        database.with_store(Schema::Current, async |store, database| {
            let failed = |error| Failure::new(database, error);
            match &self {
                Self::List { day, limit, .. } => {
                    let leaders = store.leaders(&day.to_string(), *limit).await.map_err(failed)?;
                    let lines = (1..).zip(leaders).map(|(rank, entry)| {
                        let (id, name, score, ticks) = (entry.id, entry.name, entry.score, entry.ticks);
                        json!({ "rank": rank, "id": id, "name": name, "score": score, "ticks": ticks })
                    });
                    Ok(lines.map(|line| line.to_string()).collect())
                }
                Self::Remove { day, id, .. } => {
                    if store.remove(&day.to_string(), id).await.map_err(failed)? {
                        Ok(vec![format!("Removed {id} from {day}")])
                    } else {
                        Err(Failure::new(id, format!("{day} has no entry with this id")))
                    }
                }
            }
        })
    }
}
