//! Joins the style sheets that are fetched. The first page's own are inlined by `index.html`.

use std::path::Path;

use super::{Outcome, files};

/// What Snake is drawn with, in the order of `index.html`. The other games build on these.
const SNAKE: [&str; 14] = [
    "themes",
    "base",
    "frame",
    "pad",
    "card",
    "shapes",
    "games/snake",
    "games/snake-body",
    "games/snake-face",
    "games/snake-glide",
    "games/snake-looks",
    "games/snake-sprites",
    "games/snake-aim",
    "games/snake-twists",
];

/// Writes `assets/pages.css` for the lazy parts, and `assets/widget.css` for `<game-box>`.
pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let games = the_rest_of(root, "games")?;
    let pages = join(root, &["document"])? + &the_rest_of(root, "features")? + &games;
    files::write(&site.join("assets/pages.css"), pages)?;
    let embed = join(root, &SNAKE)? + &games + &join(root, &["embed"])?;
    files::write(&site.join("assets/widget.css"), embed)
}

/// The sheets in a folder of `style/` that the first page does not have.
fn the_rest_of(root: &Path, folder: &str) -> Outcome<String> {
    let mut sheets = files::list(&root.join("style").join(folder), "css")?;
    sheets.retain(|sheet| !SNAKE.iter().any(|name| sheet.ends_with(format!("{name}.css"))));
    sheets.iter().map(|sheet| files::read(sheet)).collect()
}

/// These files of `style/`, one after another.
pub fn join(root: &Path, names: &[&str]) -> Outcome<String> {
    names.iter().map(|name| files::read(&root.join(format!("style/{name}.css")))).collect()
}
