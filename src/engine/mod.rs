//! What every game shares: the [`Game`] trait, seeded random numbers and replays.

mod code;
mod game;
mod random;
mod replay;
mod timeline;
mod wire;

pub use code::CodeError;
#[doc(hidden)]
pub use code::{Kind, MAX_CODE_LENGTH, Portable, by_game, code_in};
pub(crate) use code::{seal, unseal};
pub use game::{Game, Status};
pub use random::Random;
pub use replay::{MAX_TICKS, Recording, Replay};
pub use timeline::Timeline;
#[doc(hidden)]
pub use wire::{Reader, Writer};
