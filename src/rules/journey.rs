//! The journey's plan. Its stages are the level files of `public/journey`, in order of name.

pub const STAGES_A_WORLD: usize = 6;

/// Each world's name, as the styles spell it, and the length of a tick there in milliseconds.
pub const WORLDS: [(&str, &str); 5] =
    [("meadow", "240"), ("quarry", "210"), ("lagoon", "200"), ("glacier", "200"), ("cave", "190")];

/// The stars that unlock each look: how many, the option, and its value.
pub const REWARDS: [(u32, &str, &str); 6] = [
    (5, "fruit", "banana"),
    (14, "colour", "teal"),
    (26, "fruit", "melon"),
    (40, "colour", "ruby"),
    (56, "fruit", "starfruit"),
    (75, "colour", "gold"),
];
