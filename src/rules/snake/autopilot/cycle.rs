//! A cycle through every cell, reshaped for each food.
//!
//! While the body lies along the cycle in order, the cell after the head is free or is
//! the tail, so following the cycle is always safe and meets every food. Only the free
//! stretch between the head and the tail is ever reshaped, which keeps that true.
//!
//! With two odd sides no cycle has every cell. This one leaves out a corner, which changes
//! places with the cell diagonally next to it when the food is there.

use super::field::Field;
use super::map::{Map, Spot};
use crate::rules::snake::{Direction, GameBox};

/// The place of a spot that is not on the cycle.
const OFF: usize = usize::MAX;

#[derive(Clone, Debug)]
pub(super) struct Cycle {
    map: Map,
    order: Vec<Spot>,
    /// Each spot's place in `order`.
    places: Vec<usize>,
    corner: Option<Corner>,
}

/// Two spots, either of which joins the same two neighbours.
#[derive(Clone, Copy, Debug)]
struct Corner {
    on: Spot,
    off: Spot,
}

impl Cycle {
    /// `None` unless the snake's ground is a rectangle, and its body lies in order.
    pub(super) fn fitting(game: &GameBox) -> Option<Self> {
        let field = Field::of(game)?;
        let mut map = Map::of(game.board());
        let mut corner = None;
        if field.is_odd() {
            // Without ways over the edges, the corner's neighbours cannot be spliced away from it.
            map = Map::of(&game.board().walled());
            let [off, on] = [0, 1].map(|step| map.spot(field.cell(step, field.height - 1 - step)));
            corner = Some(Corner { on, off });
        }
        let order = comb(field).into_iter().map(|(x, y)| map.spot(field.cell(x, y))).collect();
        let body = map.body(game);
        let mut cycle = Self { corner, ..Self::through(map, order) };
        if corner.is_some_and(|corner| body.contains(&corner.off)) {
            cycle.turn_corner();
        }
        if body.iter().any(|&spot| cycle.places[spot] == OFF) {
            return None;
        }
        // Any three cells are in order one way round or the other, so every usual start fits.
        for _ in 0..2 {
            cycle.order.reverse();
            cycle.number(0..cycle.order.len());
            cycle.start_at(body[0]);
            let behind: Vec<_> = body[1..].iter().map(|&spot| cycle.places[spot]).collect();
            if behind.is_sorted_by(|one, next| one > next) && behind.first() != Some(&1) {
                return Some(cycle);
            }
        }
        None
    }

    pub(super) fn through(map: Map, order: Vec<Spot>) -> Self {
        let mut cycle = Self { places: vec![OFF; map.area()], map, order, corner: None };
        cycle.number(0..cycle.order.len());
        cycle
    }

    pub(super) fn order(&self) -> &[Spot] {
        &self.order
    }

    /// The moves to the next food along the cycle, after cutting out what detours it can.
    pub(super) fn route(&mut self, game: &GameBox) -> Vec<Direction> {
        self.start_at(self.map.spot(game.snake().head().cell));
        let tail = match self.places[self.map.spot(game.snake().tail().cell)] {
            0 => self.order.len(),
            place => place,
        };
        let foods: Vec<_> = game.food().cells().iter().map(|food| self.map.spot(food)).collect();
        if let Some(Corner { on, off }) = self.corner
            && foods == [off]
        {
            // A snake as long as the cycle may leave it where its tail still lies.
            let is_full = game.snake().length() == self.order.len();
            if (1..tail + usize::from(is_full)).contains(&self.places[on]) {
                self.turn_corner();
            }
        }
        let ahead = foods.into_iter().filter(|&food| self.places[food] < tail);
        let goal = ahead.min_by_key(|&food| self.places[food]).unwrap_or(self.order[1]);
        let mut from = 0;
        while from < self.places[goal] {
            self.cut_detour(from, self.places[goal], tail);
            from += 1;
        }
        self.map.moves(&self.order[..=from])
    }

    fn turn_corner(&mut self) {
        if let Some(Corner { on, off }) = self.corner {
            self.order[self.places[on]] = off;
            self.places.swap(on, off);
            self.corner = Some(Corner { on: off, off: on });
        }
    }

    /// If the cycle leaves `from` and comes back beside it before `goal`, the detour is a
    /// loop of its own. This steps across it, and splices the loop in again further on.
    fn cut_detour(&mut self, from: usize, goal: usize, tail: usize) {
        let first = from + 1;
        for way in Direction::ALL {
            let Some(across) = self.map.next(self.order[from], way) else { continue };
            let to = self.places[across];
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
            for beside in self.map.neighbours(self.order[entry]) {
                let host = self.places[beside];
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

    fn start_at(&mut self, head: Spot) {
        self.order.rotate_left(self.places[head]);
        self.number(0..self.order.len());
    }

    fn number(&mut self, places: std::ops::Range<usize>) {
        for place in places {
            self.places[self.order[place]] = place;
        }
    }

    fn touch(&self, one: usize, other: usize) -> bool {
        self.map.way(self.order[one], self.order[other]).is_some()
    }
}

/// The columns and rows of a cycle that sweeps to and fro along an even number of lanes, and returns
/// by their near end. With two odd sides, the last lane dips into the row that is left over.
fn comb(field: Field) -> Vec<(u8, u8)> {
    let Field { width, height, .. } = field;
    let in_rows = height % 2 == 0 || field.is_odd();
    let (lanes, length) = if in_rows { (height - height % 2, width) } else { (width, height) };
    let mut order = Vec::new();
    for lane in 0..lanes {
        for step in 1..length {
            let along = if lane % 2 == 0 { step } else { length - step };
            order.push((along, lane));
            if field.is_odd() && lane == lanes - 1 && step % 2 == 1 {
                order.extend([(along, lanes), (along - 1, lanes)]);
            }
        }
    }
    order.extend((0..lanes).rev().map(|lane| (0, lane)));
    order
        .into_iter()
        .map(|(along, lane)| if in_rows { (along, lane) } else { (lane, along) })
        .collect()
}
