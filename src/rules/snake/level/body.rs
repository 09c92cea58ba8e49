//! Reads the snake out of a drawing. A body never crosses the board's edge at the start,
//! so a level means the same with either kind of edges.

use super::{Level, Problem};
use crate::rules::snake::{Cell, CellSet, Direction, Edges, Node};

/// Steps of search after which a tangled body counts as having two readings.
const PATIENCE: u32 = 200_000;

type Reading = Result<Vec<Node>, (Problem, Cell)>;

/// The nodes from head to tail, or a problem and the cell that shows it.
pub(super) fn read(level: &Level, head: Cell) -> Reading {
    let drawn = level.marked(b's');
    if !level.marked(b'p').contains(head) {
        return trace(level, head, &drawn);
    }
    match drawn.nth(0) {
        Some(stray) => Err((Problem::BrokenBody, stray)),
        None => straight(level, head).ok_or((Problem::CrampedStart, head)),
    }
}

fn next(level: &Level, from: Cell, way: Direction) -> Option<Cell> {
    Edges::Wall.next(level.size, from, way)
}

/// The three nodes that a `p` stands for.
fn straight(level: &Level, head: Cell) -> Option<Vec<Node>> {
    let (walls, free) = (level.walls(), level.marked(b'.'));
    Direction::ALL.into_iter().find_map(|entered| {
        let behind =
            |cell| next(level, cell, entered.opposite()).filter(|&cell| free.contains(cell));
        next(level, head, entered).filter(|&ahead| !walls.contains(ahead))?;
        let neck = behind(head)?;
        Some([head, neck, behind(neck)?].map(|cell| Node { cell, entered }).to_vec())
    })
}

/// Searches for paths from the head through every `s`. There must be exactly one.
fn trace(level: &Level, head: Cell, drawn: &CellSet) -> Reading {
    let length = drawn.len() as usize + 1;
    let mut unused = drawn.clone();
    // Each cell of the path so far, with how many directions were tried from it.
    let mut path = vec![(head, 0)];
    let mut longest: Vec<(Cell, usize)> = Vec::new();
    for _ in 0..PATIENCE {
        let Some(&(cell, tried)) = path.last() else {
            return match drawn.without(&CellSet::of(longest.iter().map(|step| step.0))).nth(0) {
                Some(stray) => Err((Problem::BrokenBody, stray)),
                None => Ok(nodes(&longest)),
            };
        };
        if path.len() > longest.len() {
            longest.clone_from(&path);
        } else if path.len() == length && tried == 0 {
            let fork = path.iter().zip(&longest).find(|(one, other)| one != other);
            return Err((Problem::AmbiguousBody, fork.map_or(head, |(step, _)| step.0)));
        }
        path.pop();
        match Direction::ALL.get(tried) {
            Some(&way) => {
                path.push((cell, tried + 1));
                if let Some(onward) = next(level, cell, way).filter(|&cell| unused.contains(cell)) {
                    unused.remove(onward);
                    path.push((onward, 0));
                }
            }
            None => unused.insert(cell),
        }
    }
    Err((Problem::AmbiguousBody, head))
}

/// The path runs from head to tail, so the snake came the opposite way.
fn nodes(path: &[(Cell, usize)]) -> Vec<Node> {
    let mut entered = Direction::Right;
    let node = |&(cell, tried): &(Cell, usize)| {
        if let Some(last_tried) = tried.checked_sub(1) {
            entered = Direction::ALL[last_tried].opposite();
        }
        Node { cell, entered }
    };
    path.iter().map(node).collect()
}
