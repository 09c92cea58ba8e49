//! The computer as a player. It sees what a person sees, and never the food to come.

use super::territory::share_out;
use super::{Duel, Side, walls};
use crate::rules::engine::{Game, Random, Status};
use crate::rules::snake::{Cell, Direction};

/// Once in this many ticks `Easy` and `Normal` go straight on without a thought, if that is open.
const DAYDREAMS: [u32; 2] = [4, 12];
/// `Easy` does so even before a crash, once in this many.
const BLUNDER: u32 = 40;

/// What things are worth to `Hard`, in cells of territory.
const VICTORY: i32 = 100_000;
const TIE: i32 = -2_000;
const DEAD_END: i32 = 5_000;
const LEAD: i32 = 120;
const STEP_TO_FOOD: i32 = 6;
/// A longer lead is of no more use.
const ENOUGH_LEAD: i32 = 4;
/// It looks at this many cells, so a large board takes no longer than a small one.
const HORIZON: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Strength {
    /// Runs at the nearest food, turns late, and sees no dead end, head or closing wall coming.
    Easy,
    /// Runs at the nearest food too, but mostly keeps out of those three.
    Normal,
    /// Tries each move against each answer, and plays for length and for territory.
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// As the `rival` option spells it.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

#[doc(hidden)]
pub struct Rival {
    strength: Strength,
    side: Side,
    random: Random,
}

impl Rival {
    /// The seed decides its slips, and its choice between moves that are equally good.
    pub fn new(strength: Strength, side: Side, seed: u32) -> Self {
        Self { strength, side, random: Random::new(seed) }
    }

    pub fn steer(&mut self, duel: &Duel) -> Direction {
        let (side, straight) = (self.side, duel.way(self.side));
        let mut ways: Vec<_> = duel.open_ways(side).collect();
        let odds = match ways.contains(&straight) {
            true => DAYDREAMS.get(self.strength as usize).copied(),
            false => (self.strength == Strength::Easy).then_some(BLUNDER),
        };
        if ways.is_empty() || odds.is_some_and(|odds| self.random.below(odds) == 0) {
            return straight;
        }
        let first = self.random.below(ways.len() as u32);
        ways.rotate_left(first as usize);
        // Of equal moves it takes the first, and prefers straight on, as a person does.
        ways.sort_by_key(|&way| way != straight);
        let mut best = (i32::MIN, straight);
        for way in ways {
            let worth = match self.strength {
                Strength::Easy => -steps_to_food(duel, next_cell(duel, side, way)),
                Strength::Normal => worth_with_care(duel, side, way),
                Strength::Hard => worth_at_worst(duel, side, way, best.0),
            };
            if worth > best.0 {
                best = (worth, way);
            }
        }
        best.1
    }
}

fn next_cell(duel: &Duel, side: Side, way: Direction) -> Cell {
    let head = duel.snake(side).head().cell;
    duel.board().next(head, way).unwrap_or(head)
}

fn steps_to_food(duel: &Duel, from: Cell) -> i32 {
    duel.food().iter().map(|food| from.steps_to(food)).min().unwrap_or(0).into()
}

fn lead(duel: &Duel, side: Side) -> i32 {
    duel.snake(side).length() as i32 - duel.snake(side.other()).length() as i32
}

/// The position after each move that the other snake might make meanwhile.
fn futures(duel: &Duel, side: Side, way: Direction) -> impl Iterator<Item = Duel> {
    let answers = Direction::ALL
        .into_iter()
        .filter(move |&answer| !duel.snake(side.other()).is_reverse(answer));
    answers.map(move |answer| {
        let (mut future, mut moves) = (duel.clone(), [answer; 2]);
        moves[side] = way;
        future.move_snakes(moves);
        future
    })
}

fn worth_with_care(duel: &Duel, side: Side, way: Direction) -> i32 {
    let cell = next_cell(duel, side, way);
    let is_risky = futures(duel, side, way).any(|future| future.loss(side).is_some());
    let future = futures(duel, side, way).find(|future| future.status() == Status::Running);
    let length = duel.snake(side).length();
    let is_cramped = future
        .is_some_and(|future| share_out(&future, &[side], length)[side].cells < length as i32);
    let is_marked = !walls::is_far_off(cell, duel.board().size(), duel.ticks());
    -steps_to_food(duel, cell)
        - 200 * i32::from(is_marked)
        - 400 * i32::from(is_risky)
        - 800 * i32::from(is_cramped)
}

/// It stops looking once the move is seen to be no better than `to_beat`.
fn worth_at_worst(duel: &Duel, side: Side, way: Direction, to_beat: i32) -> i32 {
    let mut worst = i32::MAX;
    for future in futures(duel, side, way) {
        worst = worst.min(weigh(&future, side));
        if worst <= to_beat {
            break;
        }
    }
    worst
}

/// How good a position is for one side.
fn weigh(duel: &Duel, own: Side) -> i32 {
    match duel.winner() {
        Some(winner) => return if winner == own { VICTORY } else { -VICTORY },
        None if duel.status() != Status::Running => return TIE,
        None => {}
    }
    let (other, lead) = (own.other(), lead(duel, own));
    // The longer snake would win a meeting, so the cells in between are its own.
    let shares = share_out(duel, &if lead > 0 { [own, other] } else { [other, own] }, HORIZON);
    let is_trapped = |side: Side| i32::from(shares[side].cells < duel.snake(side).length() as i32);
    let far = 10 + steps_to_food(duel, duel.snake(own).head().cell);
    let hunger = if lead < ENOUGH_LEAD { shares[own].to_food.unwrap_or(far) } else { 0 };
    (shares[own].cells - shares[other].cells) / 2 + LEAD * lead.min(ENOUGH_LEAD)
        - STEP_TO_FOOD * hunger
        + DEAD_END * (is_trapped(other) - is_trapped(own))
}
