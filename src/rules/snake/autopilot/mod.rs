//! Computer players. A [`Pilot`] sees the game and chooses one move a tick.

mod cautious;
mod choice;
mod circuit;
mod cycle;
mod field;
mod greedy;
mod hunger;
mod map;
mod safe;
mod swift;
mod whip;

pub use choice::BuiltIn;
pub use greedy::Greedy;
pub use hunger::Hunger;
pub use safe::Safe;
pub use swift::Swift;

use super::{Direction, GameBox, Setup};
use crate::rules::engine::{Game, Recording, Status};

// excerpt: pilot
/// Something that plays Snake.
pub trait Pilot {
    /// The move for the next tick.
    fn steer(&mut self, game: &GameBox) -> Direction;
}

/// What the built-in pilots can say of themselves.
#[doc(hidden)]
pub trait Planner: Pilot + Send + Sync {
    /// The moves that it means to make after the one that it last chose.
    fn plan(&self) -> Vec<Direction> {
        Vec::new()
    }

    /// Whether it can neither crash nor miss a food.
    fn is_sure(&self) -> bool {
        false
    }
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
