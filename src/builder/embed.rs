//! Writes `embed.js`, with the list of games.

use std::path::Path;

use super::{Outcome, files};
use crate::engine::Portable;
use crate::games::each_game;

/// The name of each game.
pub const GAMES: &[&str] = &each_game!(G => G::NAME);

const BLANK: &str = r#"const GAMES = ["snake"];"#;

pub fn write(root: &Path, site: &Path) -> Outcome {
    let script = files::read(&root.join("public/embed.js"))?;
    if !script.contains(BLANK) {
        return Err(format!("public/embed.js must hold {BLANK}"));
    }
    files::write(
        &site.join("embed.js"),
        script.replace(BLANK, &format!("const GAMES = {GAMES:?};")),
    )
}
