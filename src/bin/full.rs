//! Everything. A published site loads it when the visitor leaves the first page,
//! and while you edit it is the only bundle.

#[path = "exports/allocator.rs"]
mod allocator;
#[path = "exports/page.rs"]
mod page;
#[cfg(debug_assertions)]
#[path = "exports/steps.rs"]
mod steps;
#[path = "exports/widget.rs"]
mod widget;

use gamebox::components::embed::{Embeddable, Kit};
use gamebox::pages::FULL as PAGES;

const GAMES: &[Embeddable] = Embeddable::ALL;
const KIT: Kit = Kit::WHOLE;

fn main() {}
