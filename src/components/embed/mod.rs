//! A game in somebody else's page.

mod code;
mod widget;

pub use code::EmbedCode;
pub use widget::{Embed, Embeddable, Remote};
