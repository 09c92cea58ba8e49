//! `gamebox css`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use super::input::Input;
use crate::rules::css_game::{DEFAULT_LEVEL, Machine, STYLE_FILES, page};
use crate::rules::snake::write_moves;

const STYLES: [&str; STYLE_FILES.len()] = [
    include_str!("../../style/themes.css"),
    include_str!("../../style/base.css"),
    include_str!("../../style/pad.css"),
    include_str!("../../style/shapes.css"),
    include_str!("../../style/no-script.css"),
];

#[derive(Args)]
pub struct Command {
    /// A level file, or - for standard input [default: 4×4, up to length 4, 10 foods]
    #[arg(long, value_name = "FILE")]
    level: Option<Input>,
    /// Picks 10 foods for a level that has no food list [default: the level's, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The HTML file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        if self.output == Path::new("-") {
            return Err(Failure::new("-o", "the game is written to a file; give its name"));
        }
        let source = self.level.as_ref().map_or("the default level".into(), Input::to_string);
        let level = match &self.level {
            Some(input) => input.level()?,
            None => DEFAULT_LEVEL.parse().map_err(|error| Failure::new(&source, error))?,
        };
        let seed = self.seed.or(level.seed()).unwrap_or(0);
        let machine =
            Machine::explore(&level, seed).map_err(|error| Failure::new(&source, error))?;
        let html = page(&machine, &STYLES.concat(), "");
        write_whole(&self.output, &html)
            .map_err(|error| Failure::new(self.output.display(), error))?;
        let (states, steps) = (machine.states.len(), machine.shortest_win.len());
        let win = write_moves(machine.shortest_win.into_iter());
        Ok(format!("{states} states, {} bytes, shortest win in {steps} steps: {win}", html.len()))
    }
}

/// Writes beside the file and then renames, so that a failure leaves what was there.
fn write_whole(file: &Path, text: &str) -> io::Result<()> {
    if file.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("not an ordinary file"));
    }
    let folder = file.parent().unwrap_or(Path::new("."));
    // `File::create` gives the usual permissions, which a web server needs.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(file).map(drop).map_err(|failed| failed.error)
}
