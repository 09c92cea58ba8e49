//! Writing a bot in JavaScript: the code, its twenty games, and what to try next.

mod draft;
mod editor;
mod lookalikes;
mod page;
mod run;
mod scores;
mod tasks;

pub use editor::BotEditor;
pub use page::BotPage;
pub use tasks::bot_goals;
