//! What a game says about itself: each tick's event, and its ending.

use super::{Cell, Direction};
use crate::rules::engine::Status;

/// What one tick changed by the classic rules. A mode may then have changed more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The snake moved to an empty cell.
    #[non_exhaustive]
    Moved {
        /// The cell that the head entered.
        head: Cell,
        /// The way that it went.
        entered: Direction,
        /// The cell that the tail left.
        left: Option<Cell>,
    },
    /// The snake moved onto food.
    #[non_exhaustive]
    Ate {
        /// The cell that the head entered, where the food was.
        head: Cell,
        /// The way that it went.
        entered: Direction,
        /// The cell that the tail left, if the snake has stopped growing.
        left: Option<Cell>,
        /// Where new food appeared.
        served: Option<Cell>,
    },
    /// A peaceful snake waited before an obstacle.
    Blocked,
    /// The snake ran into something, and stays where it was.
    Crashed,
    /// The game had already ended.
    Nothing,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The head ran into a wall or a closed edge, going this way.
    Wall(Direction),
    /// The head ran into the body, going this way.
    Tail(Direction),
    /// A peaceful snake has no move left.
    Trapped,
    /// The snake fills every cell that it can reach.
    BoardFull,
    /// The snake has eaten every food of the level's list.
    AllEaten,
    /// The score has reached the level's goal.
    Goal,
    /// The head ran into the poison, going this way.
    Poisoned(Direction),
}

impl Ending {
    /// The `cause` in the program's results.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall(_) => "wall",
            Self::Tail(_) => "body",
            Self::Poisoned(_) => "poison",
            Self::Trapped => "trapped",
            Self::BoardFull => "full",
            Self::AllEaten => "all-eaten",
            Self::Goal => "goal",
        }
    }

    /// Whether this ending is a loss or a win.
    pub(super) fn status(self) -> Status {
        match self {
            Self::Wall(_) | Self::Tail(_) | Self::Trapped | Self::Poisoned(_) => Status::Over,
            Self::BoardFull | Self::AllEaten | Self::Goal => Status::Won,
        }
    }

    /// The way that the head was going, if it ran into something.
    #[doc(hidden)]
    pub fn blow(self) -> Option<Direction> {
        match self {
            Self::Wall(way) | Self::Tail(way) | Self::Poisoned(way) => Some(way),
            _ => None,
        }
    }
}
