//! The board as numbered spots, which searches can keep in plain lists.

use crate::rules::snake::{Board, Cell, Direction, GameBox, Size};

/// A cell's place in reading order.
pub(super) type Spot = usize;

#[derive(Clone, Debug)]
pub(super) struct Map {
    size: Size,
    /// The spot that each direction leads to from each spot.
    sides: Vec<[Option<u16>; 4]>,
}

impl Map {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let side = |cell, way| Some(size.index(board.next(cell, way)?)? as u16);
        let sides = size.cells().map(|cell| Direction::ALL.map(|way| side(cell, way)));
        Self { size, sides: sides.collect() }
    }

    pub fn area(&self) -> usize {
        self.sides.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.size.index(cell).unwrap_or(0)
    }

    /// The snake, head first.
    pub fn body(&self, game: &GameBox) -> Vec<Spot> {
        game.snake().nodes().map(|node| self.spot(node.cell)).collect()
    }

    /// Whether each spot holds food.
    pub fn foods(&self, game: &GameBox) -> Vec<bool> {
        let mut foods = vec![false; self.area()];
        for food in game.food().cells().iter() {
            foods[self.spot(food)] = true;
        }
        foods
    }

    /// `None` where a wall is in the way.
    pub fn next(&self, from: Spot, way: Direction) -> Option<Spot> {
        self.sides[from][way as usize].map(Spot::from)
    }

    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.sides[spot].into_iter().flatten().map(Spot::from)
    }

    pub fn way(&self, from: Spot, to: Spot) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.next(from, way) == Some(to))
    }

    /// The moves along spots that follow one another.
    pub fn moves(&self, spots: &[Spot]) -> Vec<Direction> {
        spots.windows(2).filter_map(|pair| self.way(pair[0], pair[1])).collect()
    }
}
