//! A game in somebody else's page.

mod code;
mod view;
mod widget;

pub use code::EmbedCode;
pub use view::Embeddable;
pub use widget::Widget;
