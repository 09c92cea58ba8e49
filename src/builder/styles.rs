//! Joins the style sheets that are fetched. The first page's own are inlined by `index.html`.

use std::path::Path;

use super::embed::GAMES;
use super::{Outcome, files};

/// What every game is drawn with, in the order of `index.html`.
const SHARED: [&str; 6] = ["themes", "base", "frame", "pad", "card", "shapes"];

/// A game that is drawn with another's sheets as well as its own.
const BORROWED: [(&str, &str); 1] = [("duel", "snake")];

/// Writes `assets/pages.css` for the pages beyond the first, and a sheet for each embedded game.
pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let mut pages = join(root, &["document", "games/snake-aim", "games/snake-twists"])?;
    for file in files::list(&root.join("style/features"), "css")? {
        pages += &files::read(&file)?;
    }
    for &game in GAMES {
        let own = of_game(root, game)?;
        let lenders = BORROWED.iter().filter(|&&(borrower, _)| borrower == game);
        let borrowed: Outcome<String> = lenders.map(|(_, lender)| of_game(root, lender)).collect();
        let embedded = join(root, &SHARED)? + &borrowed? + &own + &join(root, &["embed"])?;
        files::write(&site.join(format!("assets/widget-{game}.css")), embedded)?;
        // The first game is the first page.
        if game != GAMES[0] {
            pages += &own;
        }
    }
    files::write(&site.join("assets/pages.css"), pages)
}

/// A game's own sheet, and then any others whose names begin with its own, as `snake-looks.css` does.
fn of_game(root: &Path, game: &str) -> Outcome<String> {
    let mut sheets = join(root, &[&format!("games/{game}")])?;
    for file in files::list(&root.join("style/games"), "css")? {
        if file
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(&format!("{game}-")))
        {
            sheets += &files::read(&file)?;
        }
    }
    Ok(sheets)
}

/// These files of `style/`, one after another.
pub fn join(root: &Path, names: &[&str]) -> Outcome<String> {
    names.iter().map(|name| files::read(&root.join(format!("style/{name}.css")))).collect()
}
