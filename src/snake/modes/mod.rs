//! The one list of modes. A mode is a file here and a line in the list; its address option, level
//! setting, flag, attribute, row in Settings, best score and place in codes all follow.

mod edges;
mod foods;
mod list;
mod mode;
mod peaceful;
mod speed_up;

pub use foods::Foods;
pub use peaceful::OnBlock;
pub use speed_up::Pace;

use super::{BadValue, Edges};
use mode::Mode;
pub(super) use mode::Tick;

// Codes store places in this list, so it only ever grows at the end.
list::modes! {
    edges: Edges,
    foods: Foods,
    pace: Pace,
    on_block: OnBlock,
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

    /// The values in a spelling such as `wall | wrap`.
    pub(crate) fn words(values: &str) -> impl Iterator<Item = &str> {
        values.split(' ').step_by(2)
    }
}
