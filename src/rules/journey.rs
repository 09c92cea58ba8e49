//! The journey's plan. Its stages are the level files of `public/journey`, in order of name.

pub const STAGES_A_WORLD: usize = 6;

/// Each world's name, as the styles spell it, and its speed, as an address spells it.
pub const WORLDS: [(&str, &str); 8] = [
    ("meadow", "240"),
    ("quarry", "210"),
    ("lagoon", "200"),
    ("glacier", "200"),
    ("cave", "190"),
    ("orchard", "240"),
    ("temple", "turn"),
    ("tower", "turn"),
];

/// The stars that unlock each look: how many, the option, and its value.
pub const REWARDS: [(u32, &str, &str); 6] = [
    (5, "fruit", "banana"),
    (14, "colour", "teal"),
    (26, "fruit", "melon"),
    (40, "colour", "ruby"),
    (56, "fruit", "starfruit"),
    (75, "colour", "gold"),
];
