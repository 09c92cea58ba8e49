//! Finds a log's result by playing it.

use super::Fault;
use crate::daily::api::Challenge;
use crate::engine::{Game, Portable, Recording};
use crate::snake::{Direction, GameBox};

/// Allows for clocks that differ a little, in the browser and between instances.
const SLACK_MS: i64 = 2000;

/// Plays `moves`, which arrived `elapsed_ms` after the attempt began.
pub fn judge(
    challenge: &Challenge,
    moves: &[Direction],
    elapsed_ms: i64,
) -> Result<Recording<GameBox>, Fault> {
    // Other rules would give another score. The attempt stays open for an instance that has its own.
    let setup =
        challenge.setup().filter(|_| challenge.rules == GameBox::RULES).ok_or_else(|| {
            let cause = format!("{} uses version {}", challenge.day, challenge.rules);
            Fault::unavailable(
                "this server does not have the rules that the day began under",
                cause,
            )
        })?;
    let mut recording = Recording::<GameBox>::new(setup);
    let mut played_ms = 0;
    for (tick, &direction) in moves.iter().enumerate() {
        played_ms += i64::from(recording.game().tick_ms().unwrap_or(0));
        if recording.step(direction).is_none() {
            return Err(Fault::invalid(format!(
                "the log goes on after the game's end at tick {tick}"
            )));
        }
        if played_ms > elapsed_ms + SLACK_MS {
            return Err(Fault::invalid("the log is longer than the time since the start allows"));
        }
    }
    Ok(recording)
}
