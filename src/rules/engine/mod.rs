//! What every game shares: the [`Game`] trait, seeded random numbers and replays.

mod code;
mod decode;
mod error;
mod game;
mod pasted;
mod random;
mod replay;
mod timeline;
mod wire;

#[doc(hidden)]
pub use code::{CodeReader, Fact, MAX_CODE_LENGTH, Portable, by_game};
pub(crate) use code::{LEVEL_KIND, seal, unseal};
#[doc(hidden)]
pub use decode::decode;
pub use error::CodeError;
pub use game::{Game, Status};
#[doc(hidden)]
pub use pasted::{code_in, seems_to_hold_code};
pub use random::Random;
pub use replay::{MAX_TICKS, Recording, Replay};
pub use timeline::Timeline;
#[doc(hidden)]
pub use timeline::TimelineBuilder;
#[doc(hidden)]
pub use wire::{Reader, Writer};
