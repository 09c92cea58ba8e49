//! The first page alone: as little as possible to download before a game.

#[path = "exports/page.rs"]
mod page;

use gamebox::pages::FIRST as PAGES;

fn main() {}
