//! The one list of modes. A mode is a file here and a line in the list; its address option, level
//! setting, flag, attribute, row in Settings, best score and place in codes all follow.

mod bricks;
mod dark;
mod edges;
mod flip;
mod foods;
mod peaceful;
mod poison;
mod portals;
mod runaway;
mod speed_up;

mod hazard;
mod list;
mod mode;
mod surprise;
mod twists;

pub use bricks::Bricks;
pub use dark::Dark;
pub use flip::Flip;
pub use foods::Foods;
pub use peaceful::OnBlock;
pub use poison::Poison;
pub use portals::Portals;
pub use runaway::Runaway;
pub use speed_up::Pace;
#[doc(hidden)]
pub use twists::Twists;

use super::{BadValue, Edges};
use mode::Mode;
pub(super) use mode::Tick;

// Codes store places in this list, so it only ever grows at the end. Modes act in this order.
list::modes! {
    edges: Edges,
    foods: Foods,
    pace: Pace,
    on_block: OnBlock,
    portals: Portals,
    flip: Flip,
    runaway: Runaway,
    bricks: Bricks,
    poison: Poison,
    dark: Dark,
}

impl Modes {
    /// Sets a mode by its spelling, such as `("edges", "wrap")`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        let mode = Self::SPELLINGS.iter().find(|&&(known, _)| known == name);
        let (_, values) = mode.ok_or(BadValue::new("the name of a mode"))?;
        let place = Self::words(values).position(|known| known.eq_ignore_ascii_case(value));
        place.and_then(|place| self.choose_by_name(name, place)).ok_or(BadValue::new(values))
    }

    /// Sets a mode by the places that a code stores.
    pub(super) fn choose(&mut self, mode: usize, place: usize) -> Option<()> {
        let (name, _) = Self::SPELLINGS.get(mode)?;
        self.choose_by_name(name, place)
    }

    /// The name and value of each mode that differs from classic Snake.
    #[doc(hidden)]
    pub fn unusual(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let chosen = Self::SPELLINGS.iter().zip(self.choices()).filter(|&(_, place)| place > 0);
        chosen.filter_map(|(&(name, values), place)| {
            Some((name, Self::words(values).nth(place.into())?))
        })
    }

    /// How the value of the mode with this name is spelled.
    #[doc(hidden)]
    pub fn value_of(self, name: &str) -> &'static str {
        let chosen = self.unusual().find(|&(known, _)| known == name).map(|(_, value)| value);
        let all = Self::SPELLINGS.iter().find(|&&(known, _)| known == name);
        chosen.or(all.and_then(|&(_, values)| Self::words(values).next())).unwrap_or_default()
    }

    /// Whether a mode moves the snake, the food or the walls in ways that classic Snake does not.
    pub(crate) fn rearranges(self) -> bool {
        let Self { edges, foods, pace, on_block, dark, .. } = self;
        self != Self { edges, foods, pace, on_block, dark, ..Self::default() }
    }

    /// The values in a spelling such as `wall | wrap`.
    pub(crate) fn words(values: &str) -> impl Iterator<Item = &str> {
        values.split(' ').step_by(2)
    }
}
