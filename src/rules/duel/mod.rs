//! The rules of a duel: two snakes on one board, which move at once. Start with [`Duel`].
//!
//! ```
//! use gamebox::duel::{Duel, Setup, Side};
//! use gamebox::engine::{Game, Status};
//! use gamebox::snake::Direction::{Left, Up};
//!
//! let mut duel = Duel::new(&Setup::new(7));
//! while duel.status() == Status::Running {
//!     duel.step([Up, Left]);
//! }
//! assert_eq!(duel.winner(), Some(Side::Two));
//! ```

mod clash;
mod code;
mod food;
mod game;
mod picture;
mod rival;
#[cfg(any(feature = "cli-lite", feature = "web"))]
#[doc(hidden)]
pub mod room;
mod side;
mod tally;
mod territory;
mod walls;

pub use clash::Loss;
pub use game::{Duel, Setup};
#[doc(hidden)]
pub use rival::{Rival, Strength};
pub use side::Side;
#[doc(hidden)]
pub use tally::{COUNT_FROM, COUNT_MS, Tally};
#[doc(hidden)]
pub use walls::Warning;
