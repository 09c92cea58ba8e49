//! The one list of games. Codes, `gamebox verify`, the viewer, the header, the routes and the
//! embed all go through it, so they take up a game as soon as it has a line here.

/// Turns the list into [`COUNT`] and [`each_game`].
macro_rules! games {
    ($($rules:ty,)*) => {
        /// How many games there are. Codes number them from 1, in the order of the list.
        pub const COUNT: usize = [$(stringify!($rules)),*].len();

        /// An array with a value for each game: `each_game!(G => G::NAME)` is `["snake", "tiles", …]`.
        #[allow(unused_macros, reason = "the rules alone never ask which games there are")]
        macro_rules! each_game {
            ($game:ident => $value:expr) => {
                [$({ type $game = $rules; $value }),*]
            };
        }
        #[allow(unused_imports, reason = "as above")]
        pub(crate) use each_game;
    };
}

games! {
    crate::rules::snake::GameBox,
    crate::rules::tiles::Tiles,
    crate::rules::duel::Duel,
}
