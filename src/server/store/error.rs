//! What can go wrong in the store, and the one kind of number that it holds.

use sqlx::Row;
use sqlx::any::AnyRow;
use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
    #[error("a newer gamebox has moved it to schema {0}; update this program")]
    Newer(i64),
    #[error("it has the older schema {0}; run `gamebox serve` once to upgrade it")]
    Older(i64),
    #[error(
        "not a GameBox database, so it is left untouched; `gamebox serve` needs a new or empty one"
    )]
    Foreign,
    #[error("it cannot be written to: {0}")]
    ReadOnly(sqlx::Error),
    #[error(
        "{0}. With a private CA, add sslrootcert=FILE to the URL; PgBouncer needs ignore_startup_parameters = extra_float_digits"
    )]
    Refused(sqlx::Error),
    #[error("no answer; check the host and the port")]
    Silent,
    #[error("the write was not committed")]
    Unwritten,
}

pub type Stored<T> = Result<T, StoreError>;

/// Every number is stored as a `BIGINT`, the one kind that both databases share.
pub fn number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    let out_of_range = |_| sqlx::Error::Decode(format!("{column} is out of range").into());
    T::try_from(row.try_get(column)?).map_err(out_of_range)
}
