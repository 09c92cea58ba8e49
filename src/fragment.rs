//! What the builder and the page agree on about the files that the page fetches.

/// How every fragment begins. Some hosts answer a missing file with a page of their own.
pub const SIGNATURE: &str = "<!--gamebox-->";
/// Where the page puts a lesson's live piece.
pub const SLOT: &str = "<!--piece-->";
/// The signature, and then a line a lesson: its slug, a space and its title.
pub const LESSON_LIST: &str = "lessons.txt";
