//! Joins the style sheets that are fetched. The first page's own are inlined by `index.html`.

use std::path::Path;

use super::embed::GAMES;
use super::{Outcome, files};

/// What every game is drawn with, in the order of `index.html`.
const SHARED: [&str; 5] = ["themes", "base", "frame", "pad", "shapes"];

/// Writes `assets/pages.css` for the pages beyond the first, and a sheet for each embedded game.
pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let mut pages = join(root, &["document"])?;
    for file in files::list(&root.join("style/features"), "css")? {
        pages += &files::read(&file)?;
    }
    for &game in GAMES {
        let own = join(root, &[&format!("games/{game}")])?;
        let embedded = join(root, &SHARED)? + &own + &join(root, &["embed"])?;
        files::write(&site.join(format!("assets/widget-{game}.css")), embedded)?;
        // The first game is the first page.
        if game != GAMES[0] {
            pages += &own;
        }
    }
    files::write(&site.join("assets/pages.css"), pages)
}

/// These files of `style/`, one after another.
pub fn join(root: &Path, names: &[&str]) -> Outcome<String> {
    names.iter().map(|name| files::read(&root.join(format!("style/{name}.css")))).collect()
}
