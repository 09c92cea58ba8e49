//! The game: a board, its food and a snake, and the tick that moves them.

use super::{Board, Cell, Direction, Ending, Event, Food, Modes, Node, Setup, Snake, Speed};
use crate::engine::{Game, Status};

/// A game of Snake. Play it through [`Game`]; print it to see it as a level drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBox {
    board: Board,
    food: Food,
    snake: Snake,
    modes: Modes,
    speed: Speed,
    score: u32,
    ticks: u32,
    ending: Option<Ending>,
}

impl Game for GameBox {
    type Setup = Setup;
    type Move = Direction;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let board = Board::new(&setup.level, setup.modes.edges);
        let snake = setup.level.snake();
        let room = board.reachable().without(snake.cells());
        Self {
            food: Food::new(&setup.level, setup.modes.foods, setup.seed, &room),
            ending: room.is_empty().then_some(Ending::BoardFull),
            board,
            snake,
            modes: setup.modes,
            speed: setup.speed,
            score: 0,
            ticks: 0,
        }
    }

    // excerpt: step
    fn step(&mut self, wanted: Direction) -> Event {
        if self.ending.is_some() {
            return Event::Nothing;
        }
        self.ticks = self.ticks.saturating_add(1);
        let entered = self.steer(wanted);
        let event = match self.look(entered) {
            Ok(cell) if self.food.take(cell) => self.feed(Node { cell, entered }),
            Ok(cell) => self.slide(Node { cell, entered }),
            Err(crash) => self.collide(crash),
        };
        self.ending = self.ending.or_else(|| self.modes.on_block.dead_end(self));
        event
    }

    fn status(&self) -> Status {
        self.ending.map_or(Status::Running, Ending::status)
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn tick_ms(&self) -> Option<u32> {
        Some(self.modes.pace.tick_ms(self.speed.millis()?, self.score))
    }
}

/// The stages of a tick.
impl GameBox {
    /// A move back into the neck counts as straight on.
    fn steer(&self, wanted: Direction) -> Direction {
        if self.snake.is_reverse(wanted) { wanted.opposite() } else { wanted }
    }

    // excerpt: look
    /// The cell that the head would enter, or the crash that it would have.
    pub fn look(&self, direction: Direction) -> Result<Cell, Ending> {
        match self.board.next(self.snake.head().cell, direction) {
            None => Err(Ending::Wall(direction)),
            Some(cell) if self.snake.blocks(cell) => Err(Ending::Tail(direction)),
            Some(cell) => Ok(cell),
        }
    }

    fn slide(&mut self, head: Node) -> Event {
        let left = self.snake.advance(head, false);
        Event::Moved { head: head.cell, left }
    }

    fn feed(&mut self, head: Node) -> Event {
        let left = self.snake.advance(head, true);
        self.score += 1;
        let room = self.board.reachable().without(self.snake.cells());
        let served = self.food.serve(&room);
        if room.is_empty() {
            self.ending = Some(Ending::BoardFull);
        } else if self.food.is_used_up() {
            self.ending = Some(Ending::AllEaten);
        }
        Event::Ate { head: head.cell, left, served }
    }

    fn collide(&mut self, crash: Ending) -> Event {
        self.ending = self.modes.on_block.ending(crash);
        self.ending.map_or(Event::Blocked, |_| Event::Crashed)
    }
}

impl GameBox {
    /// The size, walls and edges.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The food.
    pub fn food(&self) -> &Food {
        &self.food
    }

    /// The snake.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// Why the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The moves that the snake would survive, without the one into its neck.
    pub fn safe_moves(&self) -> impl Iterator<Item = Direction> + '_ {
        let safe = |&way: &Direction| !self.snake.is_reverse(way) && self.look(way).is_ok();
        Direction::ALL.into_iter().filter(safe)
    }
}
