//! Finds every state that a level can reach, by playing each move with the real rules.

use std::collections::{HashMap, VecDeque};

use crate::rules::engine::{Game, Random, Status};
use crate::rules::snake::{Cell, Direction, Ending, Event, GameBox, Level, Setup};

/// Beyond this a browser takes seconds to open the page.
const MAX_STATES: usize = 100_000;
/// With `MAX_STATES`, this bounds the memory that a search takes.
const MAX_PIECES: usize = 32;
const MAX_FOODS: usize = 200;
/// How many foods a level without a list gets.
const RANDOM_FOODS: usize = 10;
/// The modes that add nothing to a [`State`], and nothing to its picture.
const MODES: [&str; 5] = ["edges", "foods", "speed-up", "peaceful", "flip"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompileError {
    #[error(
        "the level has more than {MAX_STATES} states; shrink the board, max-length or the food list"
    )]
    TooManyStates,
    #[error("snake and food together cover more than {MAX_PIECES} cells; set a lower max-length")]
    TooManyPieces,
    #[error("the food list is longer than {MAX_FOODS}; shorten it")]
    TooMuchFood,
    #[error("the level cannot be won; move its food, take out a wall or set a lower max-length")]
    Unwinnable,
    #[error("the mode `{0}` needs a script; take it out of the level")]
    Mode(&'static str),
}

/// All that tells two moments of a game apart. With a food list nothing else is left to chance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Head first.
    pub snake: Vec<Cell>,
    pub food: Vec<Cell>,
    pub score: u32,
    pub heading: Option<Direction>,
    pub status: Status,
}

impl State {
    pub fn of(game: &GameBox) -> Self {
        Self {
            snake: game.snake().nodes().map(|node| node.cell).collect(),
            food: game.food().cells().iter().collect(),
            score: game.score(),
            heading: game.snake().heading(),
            status: game.status(),
        }
    }
}

/// What a key does in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Nothing,
    /// A place in [`Machine::states`].
    To(usize),
    Crash(Ending),
}

/// A game as a table. State 0 is the start, and links are in the order of [`Direction::ALL`].
pub struct Machine {
    pub setup: Setup,
    pub states: Vec<(State, [Link; 4])>,
    pub shortest_win: Vec<Direction>,
}

impl Machine {
    /// `seed` picks a food list for a level that has none.
    pub fn explore(level: &Level, seed: u32) -> Result<Self, CompileError> {
        if let Some((mode, _)) = level.modes().unusual().find(|(mode, _)| !MODES.contains(mode)) {
            return Err(CompileError::Mode(mode));
        }
        if level.food_list().len() > MAX_FOODS {
            return Err(CompileError::TooMuchFood);
        }
        let setup = Setup::new(with_food_list(level, seed), seed);
        let states = search(GameBox::new(&setup))?;
        let shortest_win = shortest_win(&states).ok_or(CompileError::Unwinnable)?;
        Ok(Self { setup, states, shortest_win })
    }
}

/// Breadth first, so states are numbered by their distance from the start.
// excerpt: search
fn search(start: GameBox) -> Result<Vec<(State, [Link; 4])>, CompileError> {
    let mut numbers = HashMap::from([(State::of(&start), 0)]);
    let mut waiting = VecDeque::from([start]);
    let mut states = Vec::new();
    while let Some(game) = waiting.pop_front() {
        let links = Direction::ALL.map(|direction| {
            let mut next = game.clone();
            match (next.step(direction), next.ending()) {
                _ if game.snake().is_reverse(direction) => Link::Nothing,
                (Event::Crashed, Some(crash)) => Link::Crash(crash),
                (Event::Blocked | Event::Nothing, _) => Link::Nothing,
                _ => {
                    let unused = numbers.len();
                    let number = *numbers.entry(State::of(&next)).or_insert(unused);
                    waiting.extend((number == unused).then_some(next));
                    Link::To(number)
                }
            }
        });
        let state = State::of(&game);
        check_limits(&state, numbers.len())?;
        states.push((state, links));
    }
    Ok(states)
}

fn check_limits(state: &State, found: usize) -> Result<(), CompileError> {
    match state.snake.len() + state.food.len() {
        pieces if pieces > MAX_PIECES => Err(CompileError::TooManyPieces),
        _ if found > MAX_STATES => Err(CompileError::TooManyStates),
        _ => Ok(()),
    }
}

/// The first winning state is the nearest, and each state's first way in is from a nearer one.
fn shortest_win(states: &[(State, [Link; 4])]) -> Option<Vec<Direction>> {
    let mut way_in = vec![None; states.len()];
    for (from, (_, links)) in states.iter().enumerate() {
        for (direction, link) in Direction::ALL.into_iter().zip(links) {
            if let Link::To(to @ 1..) = *link {
                way_in[to].get_or_insert((from, direction));
            }
        }
    }
    let won = states.iter().position(|(state, _)| state.status == Status::Won)?;
    let back = std::iter::successors(way_in[won], |&(from, _)| way_in[from]);
    let mut moves: Vec<_> = back.map(|(_, direction)| direction).collect();
    moves.reverse();
    Some(moves)
}

fn with_food_list(level: &Level, seed: u32) -> Level {
    if !level.food_list().is_empty() {
        return level.clone();
    }
    let game = GameBox::new(&Setup::new(level.clone(), seed));
    let (cells, mut random) = (game.board().reachable(), Random::new(seed));
    let pick = |_| cells.iter().nth(random.below(cells.len()) as usize);
    let list: Vec<_> = (0..RANDOM_FOODS).filter_map(pick).map(|cell| cell.to_string()).collect();
    format!("food: {}\n{level}", list.join(" "))
        .parse()
        .expect("reachable cells are a valid food list")
}
