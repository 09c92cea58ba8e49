//! What can be wrong with a code or a replay.

/// Why a code cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It is not a code, or not the whole of one.
    #[error("the code is damaged or cut off")]
    Damaged,
    /// Its format or rules are later than this version's.
    #[error("the code comes from a newer version of GameBox")]
    Newer,
    /// It is sound, but holds another game or a level.
    #[error("the code holds something else than was asked for")]
    OtherKind,
    /// It claims more than [`MAX_TICKS`](super::MAX_TICKS) ticks.
    #[error("the game is longer than the limit of 10 million ticks")]
    TooLong,
    /// It has moves after the game has ended.
    #[error("the moves go on after the game's end")]
    MovesAfterEnd,
}
