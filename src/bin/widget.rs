//! The bundle of one embedded game. `scripts/build-site.sh` builds it once for each, and once
//! more for Snake with its levels and every mode.

#[path = "exports/allocator.rs"]
mod allocator;
#[path = "exports/widget.rs"]
mod widget;

use gamebox::components::embed::{Embeddable, Kit};

const NAME: &str = match option_env!("GAMEBOX_GAME") {
    Some(name) => name,
    None => "",
};
const GAMES: &[Embeddable] = &[Embeddable::named(NAME, Embeddable::ALL)];
const KIT: Kit = if option_env!("GAMEBOX_WHOLE").is_some() { Kit::WHOLE } else { Kit::SMALL };

fn main() {}
