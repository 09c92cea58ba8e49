//! Play without a cycle: a snake that can reach its tail can always follow it.

use std::collections::VecDeque;

use crate::rules::engine::{Game, Random, Status};
use crate::rules::snake::{Cell, Direction, GameBox};

/// How a search sees the snake.
#[derive(Clone, Copy, PartialEq)]
enum Body {
    /// It leaves one cell a tick, as it does until it eats.
    Moving,
    /// It stays where it is, as it would if it ate in every tick.
    Still,
}

/// The shortest way to a food, if that leaves a way out.
pub(super) fn dash(game: &GameBox) -> Option<Vec<Direction>> {
    to_food(game).filter(|route| way_out(&after(game, route)).is_some())
}

/// The shortest way to a food, if that wins the game.
pub(super) fn finish(game: &GameBox) -> Option<Vec<Direction>> {
    to_food(game).filter(|route| after(game, route).status() == Status::Won)
}

/// Moves after the tail, or else the best that is left. Empty if no move is safe.
pub(super) fn wait(game: &GameBox, random: &mut Random) -> Vec<Direction> {
    // A random first step changes the body's shape, which may free the food.
    let mut steps: Vec<_> = game.safe_moves().collect();
    let turn = random.below(steps.len() as u32) as usize;
    steps.rotate_left(turn);
    let wait = |&step: &Direction| Some([vec![step], way_out(&after(game, &[step]))?].concat());
    let doomed = || steps.first().map(|&step| vec![step]);
    steps.iter().find_map(wait).or_else(|| to_food(game)).or_else(doomed).unwrap_or_default()
}

fn to_food(game: &GameBox) -> Option<Vec<Direction>> {
    shortest(game, Body::Moving, |cell| game.food().cells().contains(cell))
}

fn after(game: &GameBox, route: &[Direction]) -> GameBox {
    let mut game = game.clone();
    for &direction in route {
        game.step(direction);
    }
    game
}

/// Moves that are safe whatever food appears, and after which there are more such moves.
fn way_out(game: &GameBox) -> Option<Vec<Direction>> {
    let snake = game.snake();
    match game.status() {
        Status::Over => return None,
        Status::Running if snake.length() > 1 => {}
        _ => return Some(Vec::new()),
    }
    let mut route = shortest(game, Body::Still, |cell| cell == snake.tail().cell)?;
    // Searches cost more on a large board, so there it follows its own track for longer.
    let mut track: Vec<_> = snake.nodes().map(|node| node.entered).collect();
    track.pop();
    route.extend(track.iter().rev().take(game.board().size().area() / 256));
    Some(route)
}

/// The fewest moves to a goal.
fn shortest(game: &GameBox, body: Body, is_goal: impl Fn(Cell) -> bool) -> Option<Vec<Direction>> {
    let (board, snake) = (game.board(), game.snake());
    let (size, head) = (board.size(), snake.head().cell);
    let mut came_by = vec![None; size.area()];
    let mut free_from = vec![0; size.area()];
    for (place, node) in snake.nodes().enumerate() {
        let leaves = body == Body::Moving || node == snake.tail();
        free_from[size.index(node.cell)?] =
            if leaves { snake.length() - place } else { usize::MAX };
    }
    let mut frontier = VecDeque::from([(head, 1)]);
    while let Some((from, tick)) = frontier.pop_front() {
        for way in Direction::ALL {
            let Some(cell) = board.next(from, way) else { continue };
            let index = size.index(cell)?;
            let reverses = from == head && snake.is_reverse(way);
            if came_by[index].is_some() || reverses || cell == head || tick < free_from[index] {
                continue;
            }
            came_by[index] = Some((from, way));
            if is_goal(cell) {
                let back = |&(from, _): &(Cell, Direction)| came_by[size.index(from)?];
                let steps = std::iter::successors(Some((from, way)), back);
                let mut route: Vec<_> = steps.map(|(_, way)| way).collect();
                route.reverse();
                return Some(route);
            }
            frontier.push_back((cell, tick + 1));
        }
    }
    None
}
