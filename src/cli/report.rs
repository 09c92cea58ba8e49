//! What the program says of a game: its result, how it was lost, and what its bot was told.

use std::env;
use std::fmt::Display;
use std::io::{IsTerminal, stderr};

use clap::Args;
use serde_json::{Value, json};

use super::{Failure, output};
use crate::rules::bot::{duel_sight, sight};
use crate::rules::duel::{Duel, Side};
use crate::rules::engine::{Fact, Portable, Recording, Status};
use crate::rules::snake::GameBox;

pub const RESULT: &str = r#"Prints {"state","score","length","ticks","replay"}. The state is running, over or won, and a game
that has ended also has its "cause". The replay is a code for `gamebox verify` and for the page's
#/replay/CODE. On a terminal a lost game also shows its last board, and a link to the site at
GAMEBOX_URL, or else at http://127.0.0.1:8080/."#;

const USUAL_SITE: &str = "http://127.0.0.1:8080/";

/// A game that bots play. It prints as a drawing of its board.
pub trait Steered: Portable + Display {
    /// The line that each of its bots is sent.
    fn sights(&self) -> Vec<String>;
    /// Who lost and how, in a few words.
    fn how_it_ended(&self) -> String;
}

impl Steered for GameBox {
    fn sights(&self) -> Vec<String> {
        vec![sight(self)]
    }

    fn how_it_ended(&self) -> String {
        let ending = self.ending();
        let way =
            ending.and_then(|ending| ending.blow()).map(|way| format!(", going {}", way.name()));
        format!("{}{}", ending.map_or("stopped", |ending| ending.name()), way.unwrap_or_default())
    }
}

impl Steered for Duel {
    fn sights(&self) -> Vec<String> {
        Side::BOTH.map(|side| duel_sight(self, side)).into()
    }

    fn how_it_ended(&self) -> String {
        let of = |side: Side| {
            let (cause, way) = (self.loss(side)?.name(), self.way(side).name());
            Some(format!("snake {}: {cause}, going {way}", side as u8 + 1))
        };
        Side::BOTH.into_iter().filter_map(of).collect::<Vec<_>>().join("; ")
    }
}

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// In place of the result, print the line that the bot was sent at this tick; in a duel, one for each side
    #[arg(long, value_name = "N")]
    pub show_tick: Option<u32>,
}

impl Options {
    /// What to print of one game. `stopped` names the limit that stopped it, if any did.
    pub fn lines<G: Steered>(
        &self,
        recording: &Recording<G>,
        stopped: Option<&str>,
    ) -> Result<Vec<String>, Failure> {
        let (game, replay) = (recording.game(), recording.replay());
        let Some(tick) = self.show_tick else {
            if game.status() == Status::Over || stopped.is_some() {
                show_end("", recording);
            }
            return Ok(vec![result(recording, stopped).to_string()]);
        };
        let has_ended = game.status() != Status::Running || stopped.is_some();
        let last = game.ticks().saturating_sub(has_ended.into());
        if tick > last {
            let cause = format!("the last tick at which a bot was asked is {last}");
            return Err(Failure::new(format!("--show-tick {tick}"), cause));
        }
        let then =
            Recording::<G>::after(replay.setup().clone(), replay.moves().take(tick as usize));
        Ok(then.game().sights())
    }
}

/// On a terminal, draws the last board, and gives a link to the moment before the last move.
pub fn show_end<G: Steered>(heading: &str, recording: &Recording<G>) {
    if !stderr().is_terminal() {
        return;
    }
    let (game, code) = (recording.game(), recording.replay().to_code());
    let (site, tick) = (env::var("GAMEBOX_URL"), game.ticks().saturating_sub(1));
    output::aside(&format!("{heading}The last move was at tick {tick} ({}):", game.how_it_ended()));
    for row in game.to_string().lines() {
        output::aside(&row.chars().flat_map(|mark| [' ', mark]).collect::<String>());
    }
    output::aside(&format!("{}#/replay/{code}?tick={tick}", site.as_deref().unwrap_or(USUAL_SITE)));
}

pub fn result<G: Portable>(recording: &Recording<G>, stopped: Option<&str>) -> Value {
    let game = recording.game();
    let state = match game.status() {
        Status::Running => "running",
        Status::Over => "over",
        Status::Won => "won",
    };
    let mut result = json!({ "state": state });
    if let Some(score) = game.reported_score() {
        result["score"] = score.into();
    }
    for (name, fact) in game.facts() {
        result[name] = match fact {
            Fact::Number(number) => number.into(),
            Fact::Pair(pair) => pair.into(),
            Fact::Word(word) => word.into(),
            Fact::Words(words) => words.into(),
            Fact::Nothing => Value::Null,
        };
    }
    if let Some(limit) = stopped {
        result["stopped"] = limit.into();
    }
    result["ticks"] = game.ticks().into();
    result["replay"] = recording.replay().to_code().into();
    result
}
