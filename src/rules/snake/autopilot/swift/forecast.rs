//! The snake as it will be after some moves, and the searches that start from there.

use super::lanes::Lanes;
use crate::rules::snake::GameBox;
use crate::rules::snake::autopilot::map::Spot;

const UNREACHED: usize = usize::MAX;

#[derive(Clone)]
pub(super) struct Forecast<'a> {
    lanes: &'a Lanes,
    /// The tick at which the head last entered each spot. It is free again one length later.
    entered: Vec<usize>,
    now: usize,
    pub head: Spot,
    pub length: usize,
}

/// What a search has found.
struct Search {
    steps: Vec<usize>,
    came_from: Vec<Spot>,
    goal: Option<Spot>,
}

impl<'a> Forecast<'a> {
    pub fn of(game: &GameBox, lanes: &'a Lanes) -> Self {
        let body = lanes.map.body(game);
        // Counting from here, a spot that was never entered has long been free.
        let now = 2 * lanes.map.area();
        let mut entered = vec![0; lanes.map.area()];
        for (age, &spot) in body.iter().enumerate() {
            entered[spot] = now - age;
        }
        Self { lanes, entered, now, head: body[0], length: body.len() }
    }

    pub fn enter(&mut self, spot: Spot) {
        self.now += 1;
        self.entered[spot] = self.now;
        self.head = spot;
    }

    /// Whether the body will have left `spot` after this many more steps.
    pub fn is_free(&self, spot: Spot, steps: usize) -> bool {
        self.now + steps >= self.entered[spot] + self.length
    }

    fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.lanes.spots.iter().copied().filter(|&spot| self.is_free(spot, 0))
    }

    /// The spots of the shortest way to a food, after the head. Empty if the head is on one.
    pub fn way_to(&self, foods: &[bool]) -> Option<Vec<Spot>> {
        let search = self.search(Some(foods));
        let mut way = Vec::new();
        let mut spot = search.goal?;
        while spot != self.head {
            way.push(spot);
            spot = search.came_from[spot];
        }
        way.reverse();
        Some(way)
    }

    /// The steps to each free spot, added up.
    pub fn steps_to_all(&self) -> usize {
        let steps = self.search(None).steps;
        self.free_spots().map(|spot| steps[spot].min(self.lanes.spots.len())).sum()
    }

    /// How many free spots the body, as it lies, cuts off from the head.
    pub fn stranded(&self) -> usize {
        let mut is_found = vec![false; self.entered.len()];
        let mut frontier = vec![self.head];
        while let Some(spot) = frontier.pop() {
            for exit in self.lanes.exits(spot) {
                if !is_found[exit] && self.is_free(exit, 0) {
                    is_found[exit] = true;
                    frontier.push(exit);
                }
            }
        }
        self.free_spots().filter(|&spot| !is_found[spot]).count()
    }

    /// Spreads out from the head a step at a time, while the tail makes way, until it meets a goal.
    /// Of equally short ways it keeps the snuggest, which leaves the free ground in one piece.
    fn search(&self, goals: Option<&[bool]>) -> Search {
        let area = self.entered.len();
        let (mut steps, mut came_from) = (vec![UNREACHED; area], vec![self.head; area]);
        let mut snugness = vec![0; area];
        let mut queue = Vec::with_capacity(area);
        queue.push(self.head);
        steps[self.head] = 0;
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            let next = steps[spot] + 1;
            let snug = match goals {
                Some(goals) if goals[spot] => return Search { steps, came_from, goal: Some(spot) },
                Some(_) => snugness[spot] + self.closed_sides(spot, next),
                None => 0,
            };
            for exit in self.lanes.exits(spot) {
                let is_new = steps[exit] == UNREACHED && self.is_free(exit, next);
                if is_new {
                    queue.push(exit);
                }
                if is_new || (steps[exit] == next && snug > snugness[exit]) {
                    (steps[exit], came_from[exit], snugness[exit]) = (next, spot, snug);
                }
            }
        }
        Search { steps, came_from, goal: None }
    }

    /// How many sides of `spot` will be wall or body after this many steps.
    fn closed_sides(&self, spot: Spot, steps: usize) -> usize {
        4 - self.lanes.map.neighbours(spot).filter(|&side| self.is_free(side, steps)).count()
    }
}
