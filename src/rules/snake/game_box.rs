//! The game: a board, its food and a snake, and the tick that moves them.

use super::{Board, Cell, Direction, Ending, Event, Food, Node, Setup, Snake, Speed};
use super::{Modes, Tick, Twists};
use crate::rules::engine::{Game, Status};

/// A game of Snake. Play it through [`Game`]; print it to see it as a level drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBox {
    board: Board,
    food: Food,
    snake: Snake,
    modes: Modes,
    /// Whether every mode is off. Worked out once, because each tick asks.
    is_classic: bool,
    twists: Twists,
    speed: Speed,
    score: u32,
    /// The score that wins, if the level has one.
    goal: Option<u32>,
    ticks: u32,
    /// `None` while the game goes on.
    ending: Option<Ending>,
}

impl Game for GameBox {
    type Setup = Setup;
    type Move = Direction;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let Setup { level, modes, speed, seed } = setup;
        let board = level.board(modes.edges);
        let snake = level.snake();
        let space = board.reachable().without(snake.cells());
        let food = Food::new(*seed, modes.foods.count(), level.planned_food(), &space);
        let ending = if space.is_empty() { Some(Ending::BoardFull) } else { None };
        let mut game = Self {
            board,
            food,
            snake,
            modes: *modes,
            is_classic: *modes == Modes::default(),
            twists: Twists::new(*seed),
            speed: *speed,
            score: 0,
            goal: level.goal(),
            ticks: 0,
            ending,
        };
        modes.begin(&mut game.tick(Event::Nothing));
        game
    }

    // excerpt: step
    #[inline]
    fn step(&mut self, wanted: Direction) -> Event {
        if self.ending.is_some() {
            return Event::Nothing;
        }
        self.ticks = self.ticks.saturating_add(1);
        let direction = self.snake.steer(wanted);
        let event = match self.look(direction) {
            Ok(cell) => self.enter(Node { cell, entered: direction }),
            Err(obstacle) => self.crash(obstacle),
        };
        self.apply_modes(event)
    }

    #[inline]
    fn status(&self) -> Status {
        match self.ending {
            Some(ending) => ending.status(),
            None => Status::Running,
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn tick_ms(&self) -> Option<u32> {
        // A turn-based game has no time for a tick, and `?` then returns `None`.
        let first = self.speed.millis()?;
        Some(self.modes.pace.tick_ms(first, self.score) * self.twists.hesitation)
    }
}

/// The stages of a tick.
impl GameBox {
    /// The cell that the head would enter, or the crash that it would have.
    #[inline]
    pub fn look(&self, direction: Direction) -> Result<Cell, Ending> {
        self.snake.look(&self.board, direction)
    }

    #[inline]
    fn enter(&mut self, head: Node) -> Event {
        if self.food.cells().contains(head.cell) {
            return self.eat(head);
        }
        let left = self.snake.advance(head, false);
        Event::Moved { head: head.cell, entered: head.entered, left }
    }

    fn eat(&mut self, head: Node) -> Event {
        self.food.take(head.cell);
        self.score += 1;
        let left = self.snake.advance(head, true);

        let space = self.board.reachable().without(self.snake.cells());
        let served = self.food.serve(&space);
        if space.is_empty() {
            self.ending = Some(Ending::BoardFull);
        } else if self.food.is_used_up() {
            self.ending = Some(Ending::AllEaten);
        } else if self.goal.is_some_and(|goal| self.score >= goal) {
            self.ending = Some(Ending::Goal);
        }
        Event::Ate { head: head.cell, entered: head.entered, left, served }
    }

    fn crash(&mut self, obstacle: Ending) -> Event {
        self.ending = Some(obstacle);
        Event::Crashed
    }

    /// The one place where modes change a tick: see `modes/`. In classic Snake, none does.
    #[inline]
    fn apply_modes(&mut self, event: Event) -> Event {
        if self.is_classic {
            return event;
        }
        let modes = self.modes;
        let mut tick = self.tick(event);
        modes.amend(&mut tick);
        tick.event
    }

    /// Lends the game's parts to the modes.
    fn tick(&mut self, event: Event) -> Tick<'_> {
        let Self { board, food, snake, twists, score, ending, .. } = self;
        Tick { board, food, snake, twists, score, ending, number: self.ticks, event }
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

    /// What the modes have added.
    #[doc(hidden)]
    pub fn twists(&self) -> &Twists {
        &self.twists
    }

    /// The modes in force.
    pub(crate) fn modes(&self) -> Modes {
        self.modes
    }

    /// Why the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The moves that the snake would survive, without the one into its neck.
    pub fn safe_moves(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| self.snake.can_go(&self.board, way))
    }
}
