//! `edges`. The board itself asks [`Edges`] for each step, so a tick needs no amending.

use super::mode::Mode;
use crate::rules::snake::Edges;

impl Mode for Edges {
    const NAME: &str = "edges";
    const HELP: &str = "What lies beyond the border";
    const VALUES: &[Self] = &[Self::Wall, Self::Wrap];
    const SPELLED: &str = "wall | wrap";
}
