//! Writes `embed.js`, with the lists of games and modes.

use std::path::Path;

use super::{Outcome, files};
use crate::engine::Portable;
use crate::games::each_game;
use crate::snake::Modes;

/// The name of each game.
pub const GAMES: &[&str] = &each_game!(G => G::NAME);

const NO_GAMES: &str = r#"const GAMES = ["snake"];"#;
const NO_MODES: &str = r#"const BEYOND_SMALL = ["level", "map"];"#;

pub fn write(root: &Path, site: &Path) -> Outcome {
    let mut beyond_small = vec!["level", "map"];
    for &(name, values) in Modes::SPELLINGS {
        let is_unusual = |value| {
            let mut modes = Modes::default();
            modes.set(name, value).is_ok() && !modes.look_classic()
        };
        if Modes::words(values).any(is_unusual) {
            beyond_small.push(name);
        }
    }
    let mut script = files::read(&root.join("public/embed.js"))?;
    for (blank, filled) in [
        (NO_GAMES, format!("const GAMES = {GAMES:?};")),
        (NO_MODES, format!("const BEYOND_SMALL = {beyond_small:?};")),
    ] {
        if !script.contains(blank) {
            return Err(format!("public/embed.js must hold {blank}"));
        }
        script = script.replace(blank, &filled);
    }
    files::write(&site.join("embed.js"), script)
}
