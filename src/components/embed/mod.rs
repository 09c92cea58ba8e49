//! A game in somebody else's page.

mod code;
mod kit;
mod widget;

pub use code::EmbedCode;
pub use kit::Kit;
pub use widget::{Embed, Embeddable, Remote};
