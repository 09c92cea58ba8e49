//! Writes `embed.js`, with the lists of its files and of the modes.

use std::path::Path;

use super::{Outcome, files};
use crate::engine::Portable;
use crate::games::each_game;
use crate::snake::Modes;

/// The name of each game.
pub const GAMES: &[&str] = &each_game!(G => G::NAME);

const NO_BUNDLES: &str = "const BUNDLES = {};";
const NO_SHEETS: &str = "const SHEETS = {};";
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
    let bundle = |kind| format!(r#""{kind}": () => import("./assets/widget-{kind}.js"),"#);
    let bundles: String = GAMES.iter().chain(&["snake-whole"]).map(bundle).collect();
    let sheet =
        |game| format!(r#""{game}": new URL("./assets/widget-{game}.css", import.meta.url),"#);
    let sheets: String = GAMES.iter().map(sheet).collect();
    let mut script = files::read(&root.join("public/embed.js"))?;
    for (blank, filled) in [
        (NO_BUNDLES, format!("const BUNDLES = {{{bundles}}};")),
        (NO_SHEETS, format!("const SHEETS = {{{sheets}}};")),
        (NO_MODES, format!("const BEYOND_SMALL = {beyond_small:?};")),
    ] {
        if !script.contains(blank) {
            return Err(format!("public/embed.js must hold {blank}"));
        }
        script = script.replace(blank, &filled);
    }
    files::write(&site.join("embed.js"), script)
}
