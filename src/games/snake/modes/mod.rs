//! The modes in the page: picking them, and seeing and hearing what they do.

mod buttons;
mod cells;
mod choices;
mod darkness;
mod introductions;
mod news;
mod sounds;

pub use buttons::ModeButtons;
pub use cells::{Twist, show_twists, twist_view};
pub use choices::{ModeChoices, mode_picture};
pub use darkness::Darkness;
pub use introductions::{introduction, use_introductions};
pub use news::news;
pub use sounds::use_mode_sounds;
