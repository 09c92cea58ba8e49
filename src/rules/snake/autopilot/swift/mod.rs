//! The pilot that fills the board in the fewest steps.
//!
//! On its [`lanes`] it cannot crash, so all that is left to choose is which way to take at a fork.
//! It holds one way to the food. At each fork it tries the other turning, and keeps whichever way
//! costs less: its own steps, and those that the board it leaves will cost later.

mod forecast;
mod lanes;

use super::map::Spot;
use super::{Pilot, Planner, Safe};
use crate::rules::snake::{Direction, GameBox};
use forecast::Forecast;
use lanes::Lanes;

/// Costs are in thousandths of a step.
const STEP: u64 = 1000;
/// The mean way to the next food counts this many times, since it hints at those after it too.
const NEXT_FOOD: u64 = 2;
/// What it costs to strand all the free ground, in lengths of a snake that nearly fills the board.
const STRANDING: u64 = 100;

/// Fills any open board with an even side, in little over half the steps that [`Safe`] takes on a
/// large one. Elsewhere, and in modes that rearrange the board, it plays as [`Safe`] does.
#[derive(Clone, Debug)]
pub struct Swift(Method);

#[derive(Clone, Debug)]
enum Method {
    Lanes(Lanes, Option<Way>),
    Safe(Box<Safe>),
}

/// A way to a food.
#[derive(Clone, Debug)]
struct Way {
    /// From the head to the food.
    spots: Vec<Spot>,
    /// What the board at its end will cost.
    prospect: u64,
}

impl Swift {
    /// A pilot for `game` as it stands.
    pub fn new(game: &GameBox) -> Self {
        Self(match Lanes::fitting(game) {
            Some(lanes) => Method::Lanes(lanes, None),
            None => Method::Safe(Box::new(Safe::new(game))),
        })
    }
}

impl Pilot for Swift {
    fn steer(&mut self, game: &GameBox) -> Direction {
        if let Method::Lanes(lanes, Some(way)) = &self.0
            && way.spots[0] != lanes.map.spot(game.snake().head().cell)
        {
            // Someone else has steered, perhaps against the traffic.
            *self = Self::new(game);
        }
        match &mut self.0 {
            Method::Safe(safe) => safe.steer(game),
            Method::Lanes(lanes, held) => {
                *held = best_way(game, lanes, held.take());
                let step = held.as_mut().and_then(|way| {
                    let head = way.spots.remove(0);
                    lanes.map.way(head, way.spots[0])
                });
                step.unwrap_or(game.snake().head().entered)
            }
        }
    }
}

impl Planner for Swift {
    fn plan(&self) -> Vec<Direction> {
        match &self.0 {
            Method::Safe(safe) => safe.plan(),
            Method::Lanes(lanes, Some(way)) => lanes.map.moves(&way.spots),
            Method::Lanes(_, None) => Vec::new(),
        }
    }

    fn is_sure(&self) -> bool {
        match &self.0 {
            Method::Safe(safe) => safe.is_sure(),
            Method::Lanes(..) => true,
        }
    }
}

/// The way that is `held`, or a cheaper one that begins with the other turning.
/// Each step makes the held way cheaper, so the snake always comes to the food.
fn best_way(game: &GameBox, lanes: &Lanes, held: Option<Way>) -> Option<Way> {
    let (now, foods) = (Forecast::of(game, lanes), lanes.map.foods(game));
    let grows = now.length < game.snake().max_length();
    let way_by = |turning: Option<Spot>| {
        let (mut forecast, mut spots) = (now.clone(), vec![now.head]);
        spots.extend(turning);
        turning.into_iter().for_each(|spot| forecast.enter(spot));
        for spot in forecast.way_to(&foods)? {
            forecast.enter(spot);
            spots.push(spot);
        }
        forecast.length += usize::from(grows);
        Some(Way { spots, prospect: prospect(&forecast, lanes.spots.len()) })
    };
    let held = held.filter(|way| way.spots.len() > 1).or_else(|| way_by(None))?;
    let turning = lanes.exits(now.head).find(|&exit| exit != held.spots[1] && now.is_free(exit, 1));
    match turning.and_then(|turning| way_by(Some(turning))) {
        Some(other) if other.cost() < held.cost() => Some(other),
        _ => Some(held),
    }
}

impl Way {
    fn cost(&self) -> u64 {
        self.spots.len() as u64 * STEP + self.prospect
    }
}

/// What the foods to come will cost, judged by the board just after a meal.
fn prospect(after: &Forecast, area: usize) -> u64 {
    let (length, area) = (after.length as u64, area as u64);
    let free = (area - length).max(1);
    let next_food = STEP * after.steps_to_all() as u64 / free;
    // Stranded ground is cheap while the board is empty and the tail soon frees it, and very dear later.
    let mut stranding = STEP * length * after.stranded() as u64 / free * STRANDING;
    for _ in 0..6 {
        stranding = stranding * length / area;
    }
    NEXT_FOOD * next_food + stranding
}
