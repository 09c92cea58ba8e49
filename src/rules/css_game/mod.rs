//! Compiles a level into a page that plays with no script: see docs/no-script.md.

mod explore;
mod page;

pub use explore::{CompileError, Link, Machine, State};
pub use page::{STYLE_FILES, in_each_language, page};

/// What `gamebox css` compiles unless it is given a level.
pub const DEFAULT_LEVEL: &str = include_str!("../../../public/no-script/css-snake.txt");
