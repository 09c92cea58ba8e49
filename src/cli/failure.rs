//! Why a command stopped.

use std::fmt::Display;

/// What was at fault, such as a file, and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{subject}: {cause}")]
pub struct Failure {
    subject: String,
    cause: String,
}

impl Failure {
    pub fn new(subject: impl Display, cause: impl Display) -> Self {
        Self { subject: subject.to_string(), cause: cause.to_string() }
    }
}

/// Stops as for any other wrong call, with status 2.
pub fn wrong_call(cause: impl Display) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{cause}\n")).exit()
}
