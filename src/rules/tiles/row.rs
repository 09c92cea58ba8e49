//! The rows, and their measures.

/// Tiles in a row.
pub const COLUMNS: u8 = 4;
/// A row's height. In millionths, speeds are whole numbers.
pub const ROW: u32 = 1_000_000;
/// Four rows fill the view, and a fifth slides in above them.
pub(super) const ROWS: u8 = 5;

/// One row of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// From 0 for the game's first. Rows below the score have been hit.
    pub number: u32,
    /// The black tile's column.
    pub black: u8,
}
