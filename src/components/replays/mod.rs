//! Games that were played before: watching one, racing one, and finding one.

mod opener;
mod playback;
mod race;
mod shelves;
mod theatre;
mod unrolled;
mod viewer;

pub use opener::Opener;
pub use playback::{Playback, use_playback};
pub use race::{Race, Rival};
pub use shelves::Games;
pub use theatre::Theatre;
pub use unrolled::unrolled;
pub use viewer::Viewer;
