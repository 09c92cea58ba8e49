//! The bundle of one embedded game. `scripts/build-site.sh` builds it once for each.

#[path = "exports/allocator.rs"]
mod allocator;
#[path = "exports/widget.rs"]
mod widget;

use gamebox::components::embed::Embeddable;

const NAME: &str = match option_env!("GAMEBOX_GAME") {
    Some(name) => name,
    None => "",
};
const GAMES: &[Embeddable] = &[Embeddable::named(NAME, Embeddable::ALL)];

fn main() {}
