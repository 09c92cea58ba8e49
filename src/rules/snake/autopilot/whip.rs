//! A path from the head over free spots, whose loose end is lashed about to find long ways.
//!
//! When the end meets the path, the part after the meeting is turned round, which gives the path
//! a new end and loses no spot. The method is known as Pósa's rotation.

use super::map::{Map, Spot};
use crate::rules::engine::Random;
use crate::rules::snake::Direction;

/// What a lash costs beside the spots that it turns round.
const LASH: usize = 16;

pub(super) struct Whip<'a> {
    map: &'a Map,
    path: Vec<Spot>,
    /// Each spot's place in `path`.
    places: Vec<Option<usize>>,
    /// For each spot of the body but the head, its place counted from the tail.
    in_body: Vec<Option<usize>>,
    tail: Spot,
    length: usize,
}

impl<'a> Whip<'a> {
    /// It begins with as much of `ahead` as is free.
    pub fn new(map: &'a Map, body: &[Spot], ahead: &[Spot]) -> Self {
        let (places, mut in_body) = (vec![None; map.area()], vec![None; map.area()]);
        for (place, &spot) in body[1..].iter().rev().enumerate() {
            in_body[spot] = Some(place);
        }
        let (tail, length) = (body[body.len() - 1], body.len());
        let mut whip = Self { map, path: Vec::new(), places, in_body, tail, length };
        whip.push(body[0]);
        for &spot in ahead {
            if whip.in_body[spot].is_some() {
                break;
            }
            whip.push(spot);
        }
        whip
    }

    /// The path, from the head to the last of its spots that lies beside the tail.
    pub fn way_to_tail(&self) -> Option<&[Spot]> {
        let last = self.map.neighbours(self.tail).filter_map(|spot| self.places[spot]).max()?;
        Some(&self.path[..=last])
    }

    /// How much of the circuit lies between two neighbours of `food`, when the way to the tail has
    /// `way` spots; 0 if the food is on it. The smaller that is, the sooner a short cut can take the food in.
    pub fn gap_at(&self, food: Spot, way: usize) -> usize {
        let place = |spot: Spot| match self.places[spot] {
            Some(place) => (place < way).then_some(place),
            None => self.in_body[spot].map(|place| way + place),
        };
        if place(food).is_some() {
            return 0;
        }
        let circuit = way + self.length - 1;
        let sides = Direction::ALL.map(|way| self.map.next(food, way).and_then(place));
        let mut gap = self.map.area() / 2;
        for (first, one) in sides.iter().enumerate() {
            for (one, other) in sides[..first].iter().filter_map(|&other| one.zip(other)) {
                gap = gap.min(one.abs_diff(other)).min(circuit - one.abs_diff(other));
            }
        }
        gap
    }

    /// Moves the loose end one way or another. Returns the work done.
    pub fn lash(&mut self, random: &mut Random) -> usize {
        let (length, way) = (self.path.len(), Direction::ALL[random.below(4) as usize]);
        let end = self.path[length - 1];
        let Some(spot) = self.map.next(end, way).filter(|&spot| self.in_body[spot].is_none())
        else {
            return LASH;
        };
        match self.places[spot] {
            None => self.push(spot),
            // Stepping back now and then gets the end out of a dead end.
            Some(place) if place + 2 == length => {
                if random.below(2) == 0 {
                    self.places[end] = None;
                    self.path.pop();
                }
            }
            Some(place) => {
                self.path[place + 1..].reverse();
                for place in place + 1..length {
                    self.places[self.path[place]] = Some(place);
                }
                return LASH + length - place;
            }
        }
        LASH
    }

    fn push(&mut self, spot: Spot) {
        self.places[spot] = Some(self.path.len());
        self.path.push(spot);
    }
}
