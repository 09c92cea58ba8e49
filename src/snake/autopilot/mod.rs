//! Computer players. A [`Pilot`] sees the game and chooses one move a tick.

mod cautious;
mod cycle;
mod greedy;
mod safe;

pub use greedy::Greedy;
pub use safe::Safe;

use super::{Direction, GameBox, Setup};
use crate::engine::{Game, Recording, Status};

// excerpt: pilot
/// Something that plays Snake.
pub trait Pilot {
    /// The move for the next tick.
    fn steer(&mut self, game: &GameBox) -> Direction;
}

/// Lets `pilot` play until the game ends or has lasted `tick_limit` ticks.
pub fn fly(setup: Setup, pilot: &mut impl Pilot, tick_limit: u32) -> Recording<GameBox> {
    let mut recording = Recording::<GameBox>::new(setup);
    while recording.game().status() == Status::Running && recording.game().ticks() < tick_limit {
        let direction = pilot.steer(recording.game());
        if recording.step(direction).is_none() {
            break;
        }
    }
    recording
}
