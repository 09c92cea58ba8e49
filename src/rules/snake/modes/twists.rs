//! What modes remember from tick to tick. In classic Snake it stays empty.

use crate::rules::engine::Random;
use crate::rules::snake::Cell;

/// Two foods, each of which leads to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub cells: [Cell; 2],
    /// Tells it from the other pairs on the board, counting from 0.
    pub number: usize,
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twists {
    /// Places hazards. Food has a generator of its own.
    pub(super) random: Random,
    /// The walls that meals have left, oldest first.
    pub bricks: Vec<Cell>,
    pub pairs: Vec<Pair>,
    /// How far from the head the player can see, in tenths of a cell. `None` is daylight.
    pub light: Option<u8>,
    /// The next tick is this many times as long as usual.
    pub hesitation: u32,
    /// The name of each mode that did something in the last tick.
    pub acted: Vec<&'static str>,
}

impl Twists {
    pub(in crate::rules::snake) fn new(seed: u32) -> Self {
        Self {
            random: Random::new(!seed),
            bricks: Vec::new(),
            pairs: Vec::new(),
            light: None,
            hesitation: 1,
            acted: Vec::new(),
        }
    }

    /// Whether the last tick turned the snake round.
    pub fn has_flipped(&self) -> bool {
        self.acted.contains(&"flip")
    }

    /// Where the food at `cell` leads.
    pub fn twin(&self, cell: Cell) -> Option<Cell> {
        let [one, other] = self.pairs.iter().find(|pair| pair.cells.contains(&cell))?.cells;
        Some(if one == cell { other } else { one })
    }

    pub(super) fn shift_portal(&mut self, from: Cell, to: Cell) {
        for cell in self.pairs.iter_mut().flat_map(|pair| &mut pair.cells) {
            if *cell == from {
                *cell = to;
            }
        }
    }

    pub(super) fn begin_tick(&mut self) {
        self.hesitation = 1;
        self.acted.clear();
    }
}
