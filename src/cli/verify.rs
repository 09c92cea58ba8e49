//! `gamebox verify`.

use std::ffi::OsString;
use std::path::Path;

use clap::Args;

use super::input::Input;
use super::{Failure, duel, report};
use crate::rules::duel::Duel;
use crate::rules::engine::{CodeError, MAX_CODE_LENGTH, Portable, Replay, by_game, code_in};
use crate::rules::games::each_game;
use crate::rules::snake::{GameBox, Level};

/// Enough for the longest code in UTF-16, broken into lines.
const MAX_BYTES: usize = 3 * MAX_CODE_LENGTH;

const TILES_RESULT: &str = r#"The tile game has "mode" and "time_ms" in place of "length"."#;

#[derive(Args)]
#[command(after_help = format!("{}\n{TILES_RESULT}\n{}", report::RESULT, duel::RESULT))]
pub struct Command {
    /// A replay code, a replay link, a file that holds either, or - for standard input
    code: OsString,
    #[command(flatten)]
    report: report::Options,
}

impl Command {
    pub fn run(self) -> Result<Vec<String>, Failure> {
        let argument = self.code.to_string_lossy();
        let is_link = argument.contains(['#', '%']) || argument.contains("://");
        // No code has a dot or a slash inside it, so a mistyped file name is reported as one.
        let holds_code =
            by_game(&code_in(&argument), each_game!(G => Replay::<G>::check_code)).is_ok();
        let names_file =
            !is_link && !holds_code && argument.trim_end_matches('.').contains(['.', '/', '\\']);
        if argument == "-" || names_file || Path::new(&self.code).exists() {
            let input = Input::from(self.code.clone());
            let text = input.text(MAX_BYTES)?;
            if text.trim().is_empty() {
                return Err(Failure::new(input, "empty; expected a replay code or link"));
            }
            self.verify(&text).map_err(|error| match text.parse::<Level>() {
                Ok(_) => Failure::new(input, "a level, not a replay; try gamebox level check"),
                Err(_) => Failure::new(input, error),
            })?
        } else {
            let subject = if is_link { "link" } else { "neither a file nor a sound code" };
            self.verify(&argument).map_err(|error| match error {
                CodeError::Damaged => Failure::new(subject, error),
                _ => Failure::new("replay", error),
            })?
        }
    }

    /// The outer error is the code's, and the inner one the call's.
    fn verify(&self, text: &str) -> Result<Result<Vec<String>, Failure>, CodeError> {
        let code = code_in(text);
        if let Ok(replay) = Replay::<GameBox>::from_code(&code) {
            return Ok(self.report.lines(&replay.play()?, None));
        }
        if let Ok(replay) = Replay::<Duel>::from_code(&code) {
            return Ok(self.report.lines(&replay.play()?, None));
        }
        let result = by_game(&code, each_game!(G => play::<G>))?;
        Ok(match self.report.show_tick {
            Some(_) => Err(Failure::new("--show-tick", "bots do not play this game")),
            None => Ok(vec![result]),
        })
    }
}

fn play<G: Portable>(code: &str) -> Result<String, CodeError> {
    Ok(report::result(&Replay::<G>::from_code(code)?.play()?, None).to_string())
}
