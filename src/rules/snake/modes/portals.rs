//! `portals`.

use super::mode::{Mode, Tick};
use super::twists::Pair;
use crate::rules::snake::Ending;

/// The player has to find the head again, so the next tick is this many times as long.
const HESITATION: u32 = 2;

/// Does food lead anywhere?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Portals {
    /// No.
    #[default]
    Off,
    /// It comes in pairs. The head enters one, and comes out of the other.
    On,
}

impl Mode for Portals {
    const NAME: &str = "portals";
    const HELP: &str = "Food comes in pairs: in at one, out at the other";
    const VALUES: &[Self] = &[Self::Off, Self::On];

    fn begin(self, tick: &mut Tick) {
        if self == Self::On {
            tick.food.want_twice_as_many();
            restock(tick);
        }
    }

    fn amend(self, tick: &mut Tick) {
        if self == Self::Off || !tick.is_meal() {
            return;
        }
        let entrance = tick.snake.head().cell;
        if let Some(exit) = tick.twists.twin(entrance) {
            tick.twists.pairs.retain(|pair| !pair.cells.contains(&entrance));
            tick.food.take(exit);
            tick.snake.move_head(exit);
            tick.twists.hesitation = HESITATION;
            tick.twists.acted.push(Self::NAME);
        }
        restock(tick);
        if tick.food.is_used_up() {
            *tick.ending = Some(Ending::AllEaten);
        }
    }
}

/// Serves what food is missing, and pairs those that have no twin, in reading order.
fn restock(tick: &mut Tick) {
    let space = tick.board.reachable().without(tick.snake.cells());
    while tick.food.serve(&space).is_some() {}

    let mut single = None;
    for food in tick.food.cells().iter() {
        if tick.twists.twin(food).is_some() {
            continue;
        }
        match single.take() {
            None => single = Some(food),
            Some(first) => {
                // The list is kept in order of number, so the first gap is the lowest free one.
                let pairs = &mut tick.twists.pairs;
                let number = (0..).zip(&*pairs).take_while(|(n, pair)| pair.number == *n).count();
                pairs.insert(number, Pair { cells: [first, food], number });
            }
        }
    }
}
