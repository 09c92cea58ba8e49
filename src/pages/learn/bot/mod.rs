//! Writing a bot in JavaScript: the code, its twenty games, and what to try next.

mod draft;
mod page;
mod run;
mod scores;
mod tasks;
mod workshop;

pub use page::BotPage;
pub use workshop::Workshop;
