//! Games that were played before: watching one, racing one, and finding one.

mod ghost;
mod opener;
mod playback;
mod race;
mod shelves;
mod summary;
mod theatre;
mod viewer;

pub use opener::Opener;
pub use playback::{Playback, use_playback};
pub use race::Race;
pub use shelves::Games;
pub use theatre::Theatre;
pub use viewer::Viewer;
