//! Deals a mix of modes.

use super::Modes;
use crate::rules::engine::Random;

impl Modes {
    /// The modes that a mix is made of.
    pub(crate) const DECK: [&str; 6] = ["portals", "flip", "runaway", "bricks", "poison", "dark"];

    /// Other modes than these: two or three from the deck, and the rest as they were.
    #[doc(hidden)]
    pub fn surprise(self, seed: u32) -> Self {
        let mut random = Random::new(seed);
        loop {
            let (hand, mut mix) = (random.below(1 << Self::DECK.len()), self);
            for (place, name) in Self::DECK.into_iter().enumerate() {
                let _ = mix.set(name, if hand >> place & 1 == 1 { "on" } else { "off" });
            }
            if matches!(hand.count_ones(), 2 | 3) && mix != self {
                return mix;
            }
        }
    }
}
