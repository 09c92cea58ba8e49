//! What the site's build and the page agree on about fetched HTML.

/// How every fragment begins. Some hosts answer a missing file with a page of their own.
pub const SIGNATURE: &str = "<!--gamebox-->";
/// Where the page puts a lesson's live piece.
pub const SLOT: &str = "<!--piece-->";
