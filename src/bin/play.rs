//! The first page alone: as little as possible to download before a game.

#[path = "exports/allocator.rs"]
mod allocator;
#[path = "exports/page.rs"]
mod page;

use gamebox::pages::FIRST as PAGES;

fn main() {}
