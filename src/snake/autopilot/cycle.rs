//! A cycle through every cell, reshaped for each food.
//!
//! While the body lies along the cycle in order, the cell after the head is free or is
//! the tail, so following the cycle is always safe and meets every food. Only the free
//! stretch between the head and the tail is ever reshaped, which keeps that true.

use crate::snake::{Board, Cell, Direction, GameBox, Size};

const SIDE: usize = Size::MAX as usize;

#[derive(Clone, Debug)]
pub(super) struct Cycle {
    order: Vec<Cell>,
    /// Each cell's place in `order`.
    places: Vec<u16>,
    /// The cell that each direction leads to from each cell.
    exits: Vec<[Option<Cell>; 4]>,
}

impl Cycle {
    /// `None` unless the snake's ground is a rectangle with an even side, and its body lies in order.
    pub(super) fn fitting(game: &GameBox) -> Option<Self> {
        if game.modes().rearranges() {
            return None;
        }
        let board = game.board();
        let order = comb(board)?;
        let mut exits = vec![[None; 4]; SIDE * SIDE];
        for &cell in &order {
            exits[key(cell)] = Direction::ALL.map(|way| board.next(cell, way));
        }
        let mut cycle = Self { order, places: vec![0; SIDE * SIDE], exits };
        // Any three cells are in order one way round or the other, so every usual start fits.
        for _ in 0..2 {
            cycle.order.reverse();
            cycle.number(0..cycle.order.len());
            cycle.start_at(game.snake().head().cell);
            let body: Vec<_> =
                game.snake().nodes().skip(1).map(|node| cycle.place(node.cell)).collect();
            if body.is_sorted_by(|one, next| one > next) && body.first() != Some(&1) {
                return Some(cycle);
            }
        }
        None
    }

    /// The moves to the next food along the cycle, after cutting out what detours it can.
    pub(super) fn route(&mut self, game: &GameBox) -> Vec<Direction> {
        self.start_at(game.snake().head().cell);
        let tail = match self.place(game.snake().tail().cell) {
            0 => self.order.len(),
            place => place,
        };
        let ahead = game.food().cells().iter().filter(|&food| self.place(food) < tail);
        let goal = ahead.min_by_key(|&food| self.place(food)).unwrap_or(self.order[1]);
        let mut from = 0;
        while from < self.place(goal) {
            self.cut_detour(from, self.place(goal), tail);
            from += 1;
        }
        self.order[..=from].windows(2).filter_map(|pair| self.way(pair[0], pair[1])).collect()
    }

    /// If the cycle leaves `from` and comes back beside it before `goal`, the detour is a
    /// loop of its own. This steps across it, and splices the loop in again further on.
    fn cut_detour(&mut self, from: usize, goal: usize, tail: usize) {
        let first = from + 1;
        for across in self.exits[key(self.order[from])].into_iter().flatten() {
            let to = self.place(across);
            if to <= first || to > goal || !self.touch(first, to - 1) {
                continue;
            }
            if let Some((host, entry)) = self.last_splice(first, to, tail) {
                self.order[first..to].rotate_left(entry - first);
                self.order[first..=host].rotate_left(to - first);
                self.number(first..host + 1);
            }
        }
    }

    /// The last place before `tail` from which the cycle can go round the loop `first..end`
    /// and carry on, and the place in the loop that it enters by.
    fn last_splice(&self, first: usize, end: usize, tail: usize) -> Option<(usize, usize)> {
        let mut best = None;
        let (mut earliest, mut exit) = (end, end - 1);
        for entry in first..end {
            for &beside in self.exits[key(self.order[entry])].iter().flatten() {
                let host = self.place(beside);
                if (earliest..tail).contains(&host)
                    && self.touch(exit, (host + 1) % self.order.len())
                {
                    (best, earliest) = (Some((host, entry)), host + 1);
                }
            }
            exit = entry;
        }
        best
    }

    fn start_at(&mut self, head: Cell) {
        let place = self.place(head);
        self.order.rotate_left(place);
        self.number(0..self.order.len());
    }

    fn number(&mut self, places: std::ops::Range<usize>) {
        for place in places {
            self.places[key(self.order[place])] = place as u16;
        }
    }

    fn place(&self, cell: Cell) -> usize {
        self.places[key(cell)].into()
    }

    fn touch(&self, one: usize, other: usize) -> bool {
        self.way(self.order[one], self.order[other]).is_some()
    }

    fn way(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.exits[key(from)][way as usize] == Some(to))
    }
}

fn key(cell: Cell) -> usize {
    usize::from(cell.row) * SIDE + usize::from(cell.column)
}

/// A cycle that sweeps to and fro along an even number of lanes, and returns by their near end.
fn comb(board: &Board) -> Option<Vec<Cell>> {
    let ground = board.reachable();
    let (corner, far) = (ground.iter().next()?, ground.iter().last()?);
    let (width, height) = (far.column.checked_sub(corner.column)? + 1, far.row - corner.row + 1);
    let in_rows = height % 2 == 0;
    let (lanes, length) = if in_rows { (height, width) } else { (width, height) };
    if lanes % 2 == 1 || length < 2 {
        return None;
    }
    let cell = |lane, along| {
        let (column, row) = if in_rows { (along, lane) } else { (lane, along) };
        Cell::new(corner.column + column, corner.row + row)
    };
    let mut order = Vec::new();
    for lane in 0..lanes {
        let along = |step| if lane % 2 == 0 { step } else { length - step };
        order.extend((1..length).map(|step| cell(lane, along(step))));
    }
    order.extend((0..lanes).rev().map(|lane| cell(lane, 0)));
    let is_ground = order.iter().all(|&cell| ground.contains(cell));
    (is_ground && order.len() == ground.len() as usize).then_some(order)
}
