//! One round of a duel, and its tick.

use super::clash::judge;
use super::food::deal_pair;
use super::walls::{self, Warning};
use super::{Loss, Side};
use crate::rules::engine::{Game, Random, Status};
use crate::rules::snake::parts::open_board;
use crate::rules::snake::{Board, CellSet, Direction, Event, Node, Size, Snake, Speed};

/// All that is chosen before a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board's width and height.
    pub size: Size,
    /// How long a tick lasts.
    pub speed: Speed,
    /// Decides where food appears.
    pub seed: u32,
}

impl Setup {
    /// 16×16, at the usual speed.
    pub fn new(seed: u32) -> Self {
        Self { size: Size::new(16, 16).unwrap_or(Size::CLASSIC), speed: Speed::default(), seed }
    }
}

/// One round. Play it through [`Game`]; print it to see it as a drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    board: Board,
    food: CellSet,
    random: Random,
    snakes: [Snake; 2],
    speed: Speed,
    ticks: u32,
    /// The way that each snake went in the last tick, or tried to.
    ways: [Direction; 2],
    /// The round goes on while there is none.
    losses: [Option<Loss>; 2],
}

impl Game for Duel {
    type Setup = Setup;
    /// A move for each [`Side`].
    type Move = [Direction; 2];
    /// What each snake did. New food and walls belong to neither, and are not named.
    type Event = [Event; 2];

    fn new(setup: &Setup) -> Self {
        let snakes = Side::BOTH.map(|side| side.start(setup.size));
        let mut duel = Self {
            board: open_board(setup.size),
            food: CellSet::default(),
            random: Random::new(setup.seed),
            ways: snakes.each_ref().map(|snake| snake.head().entered),
            snakes,
            speed: setup.speed,
            ticks: 0,
            losses: [None; 2],
        };
        duel.deal();
        duel
    }

    fn step(&mut self, wanted: [Direction; 2]) -> [Event; 2] {
        if self.status() != Status::Running {
            return [Event::Nothing; 2];
        }
        let events = self.move_snakes(wanted);
        if self.status() == Status::Running {
            walls::close(&mut self.board, &mut self.food, self.ticks);
            self.deal();
        }
        events
    }

    /// A round that has ended is `Over`, whoever won it.
    fn status(&self) -> Status {
        if self.losses == [None; 2] { Status::Running } else { Status::Over }
    }

    /// The foods that both have eaten.
    fn score(&self) -> u32 {
        self.meals(Side::One) + self.meals(Side::Two)
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn tick_ms(&self) -> Option<u32> {
        self.speed.millis()
    }
}

/// The stages of a tick.
impl Duel {
    /// Both snakes move, unless one of them would crash: then the round ends as it stands.
    pub(super) fn move_snakes(&mut self, wanted: [Direction; 2]) -> [Event; 2] {
        self.ticks += 1;
        self.ways = Side::BOTH.map(|side| {
            let snake = &self.snakes[side];
            if snake.is_reverse(wanted[side]) { snake.head().entered } else { wanted[side] }
        });
        match judge(&self.board, &self.food, &self.snakes, self.ways) {
            [Ok(one), Ok(two)] => {
                let cells = [one, two];
                Side::BOTH.map(|side| {
                    self.enter(side, Node { cell: cells[side], entered: self.ways[side] })
                })
            }
            outcomes => {
                self.losses = outcomes.map(Result::err);
                self.losses.map(|loss| if loss.is_some() { Event::Crashed } else { Event::Blocked })
            }
        }
    }

    fn enter(&mut self, side: Side, node: Node) -> Event {
        let Node { cell: head, entered } = node;
        let is_fed = self.food.contains(head);
        self.food.remove(head);
        let left = self.snakes[side].advance(node, is_fed);
        match is_fed {
            true => Event::Ate { head, entered, left, served: None },
            false => Event::Moved { head, entered, left },
        }
    }

    fn deal(&mut self) {
        let (size, ticks, snakes) = (self.board.size(), self.ticks, &self.snakes);
        deal_pair(&mut self.food, size, &mut self.random, |cell| {
            walls::is_far_off(cell, size, ticks)
                && snakes.iter().all(|snake| !snake.cells().contains(cell))
        });
    }
}

impl Duel {
    /// The size, and the walls that have closed in.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that hold food.
    pub fn food(&self) -> &CellSet {
        &self.food
    }

    /// One side's snake.
    pub fn snake(&self, side: Side) -> &Snake {
        &self.snakes[side]
    }

    /// The foods that this side has eaten.
    pub(crate) fn meals(&self, side: Side) -> u32 {
        self.snakes[side].length() as u32 - 3
    }

    /// Why this side lost, if it has. In a tie both have.
    pub fn loss(&self, side: Side) -> Option<Loss> {
        self.losses[side]
    }

    /// `None` while the round goes on, and after a tie.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.losses[side].is_none() && self.losses[side.other()].is_some())
    }

    /// The way that this side went in the last tick, or tried to.
    #[doc(hidden)]
    pub fn way(&self, side: Side) -> Direction {
        self.ways[side]
    }

    /// The moves that lead to neither a wall nor a body, if the other snake does not eat.
    #[doc(hidden)]
    pub fn open_ways(&self, side: Side) -> impl Iterator<Item = Direction> {
        let is_open = move |&way: &Direction| {
            let cell = self.board.next(self.snakes[side].head().cell, way);
            cell.is_some_and(|cell| {
                self.snakes
                    .iter()
                    .all(|snake| !snake.cells().contains(cell) || cell == snake.tail().cell)
            })
        };
        Direction::ALL.into_iter().filter(is_open)
    }

    /// The ring that is about to become wall, if one is.
    #[doc(hidden)]
    pub fn warning(&self) -> Option<Warning> {
        walls::warning(self.board.size(), self.ticks)
    }
}
