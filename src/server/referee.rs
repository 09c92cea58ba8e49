//! Finds a log's result by playing it, whatever the day's game.

use super::{ApiError, secret};
use crate::rules::daily::api::Challenge;
use crate::rules::daily::{Kind, Ranked};
use crate::rules::referee::Referee;
use crate::rules::snake::GameBox;
use crate::rules::tiles::Tiles;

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
    let mut referee = Referee::<G>::new(setup);
    for chosen in G::read_log(log).map_err(ApiError::invalid)? {
        referee.step(chosen, elapsed_ms).map_err(ApiError::invalid)?;
    }
    let recording = referee.recording();
    let game = recording.game();
    Ok(Verdict { score: game.score(), ticks: game.ticks(), replay: recording.replay().to_code() })
}
