//! Finds a log's result by playing it, whatever the day's game.

use super::{ApiError, secret};
use crate::rules::daily::api::Challenge;
use crate::rules::daily::{Kind, Ranked};
use crate::rules::engine::Recording;
use crate::rules::snake::GameBox;
use crate::rules::tiles::Tiles;

/// Allows for clocks that differ a little, in the browser and between instances.
const SLACK_MS: i64 = 2000;

pub struct Verdict {
    pub score: u32,
    pub ticks: u32,
    pub replay: String,
}

/// Plays `log`, which arrived `elapsed_ms` after the attempt began.
pub fn judge(challenge: &Challenge, log: &str, elapsed_ms: i64) -> Result<Verdict, ApiError> {
    match challenge.game {
        Kind::Tiles => play::<Tiles>(challenge, log, elapsed_ms),
        _ => play::<GameBox>(challenge, log, elapsed_ms),
    }
}

/// The same for the same moves, however they are written; empty for a malformed log.
pub fn digest(game: Kind, log: &str) -> String {
    fn of<G: Ranked>(log: &str) -> Option<String> {
        Some(secret::digest(&G::write_log(G::read_log(log).ok()?.into_iter())))
    }
    if game == Kind::Tiles { of::<Tiles>(log) } else { of::<GameBox>(log) }.unwrap_or_default()
}

fn play<G: Ranked>(challenge: &Challenge, log: &str, elapsed_ms: i64) -> Result<Verdict, ApiError> {
    // Other rules would give another score. The attempt stays open for an instance that has its own.
    let setup = G::setup(challenge)
        .filter(|_| challenge.rules == challenge.game.rules())
        .ok_or_else(|| {
            let cause = format!(
                "{} uses version {} of {}",
                challenge.day,
                challenge.rules,
                challenge.game.name()
            );
            ApiError::unavailable(
                "this server does not have the rules that the day began under",
                cause,
            )
        })?;
    let mut recording = Recording::<G>::new(setup);
    let mut played_ms = 0;
    for (tick, chosen) in G::read_log(log).map_err(ApiError::invalid)?.into_iter().enumerate() {
        played_ms += i64::from(recording.game().tick_ms().unwrap_or(0));
        if recording.step(chosen).is_none() {
            return Err(ApiError::invalid(format!(
                "the log goes on after the game's end at tick {tick}"
            )));
        }
        if played_ms > elapsed_ms + SLACK_MS {
            return Err(ApiError::invalid(
                "the log is longer than the time since the start allows",
            ));
        }
    }
    let game = recording.game();
    Ok(Verdict { score: game.score(), ticks: game.ticks(), replay: recording.replay().to_code() })
}
