//! What the tile game says about itself: each tick's event, and its ending.

/// What one tick changed, besides the slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing.
    Nothing,
    /// The lowest black tile was hit.
    Hit,
    /// The game was lost.
    Mistake,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A white tile was tapped.
    White {
        /// The row's number.
        row: u32,
        /// The tile's column.
        column: u8,
    },
    /// A black tile slid out. Its row is brought back into view.
    Missed,
    /// Every row was hit.
    Finished,
    /// The time ran out.
    TimeUp,
}
