//! The error of every option: a mode, a size or a speed.

/// A value that an option does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
#[non_exhaustive]
pub struct BadValue {
    /// The values that it does take.
    pub expected: &'static str,
}

impl BadValue {
    pub(crate) const fn new(expected: &'static str) -> Self {
        Self { expected }
    }
}
