//! What the builder and the page agree on about the files that the page fetches.

/// How every fragment begins. Some hosts answer a missing file with a page of their own.
pub const SIGNATURE: &str = "<!--gamebox-->";
/// Where the page puts a lesson's live piece.
pub const SLOT: &str = "<!--piece-->";

/// The folders of the two books, in `learn/` and on the site.
pub const TOUR: &str = "lessons";
pub const COURSE: &str = "course";
/// The parts of the tour.
pub const GROUPS: [&str; 3] = ["core", "optional", "exercise"];

/// The signature, and then a line a page: its slug, its group and its title, with spaces between.
pub fn list_file(book: &str, language: &str) -> String {
    format!("{book}/{language}.txt")
}

pub fn page_file(book: &str, language: &str, slug: &str) -> String {
    format!("{book}/{language}/{slug}.html")
}
