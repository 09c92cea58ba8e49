//! Games that were played before: watching one, racing one, and finding one.

mod game_list;
mod loader;
mod opener;
mod page;
mod playback;
mod player;
mod race;
mod race_page;
mod replay_page;
mod viewer;

pub use page::ReplaysPage;
pub use playback::{Playback, use_playback};
pub use race_page::race_page;
pub use replay_page::replay_page;
pub use viewer::Viewer;
