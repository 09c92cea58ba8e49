//! What the face does. It is worked out from the game as classes, and the styles act them.

use super::glide::quarter_turn;
use crate::rules::engine::Status;
use crate::rules::snake::{Board, Cell, CellSet, Direction, Edges, Event, Node, Snake};

/// In each stretch of this length it blinks once, and flicks its tongue once.
const FIDGET_MS: u32 = 2900;
/// The mouth opens for food that is this many steps away.
const APPETITE: i32 = 2;

#[derive(Clone, Default)]
pub struct Expression {
    /// Such as `mouth-open looking-ahead looking-left`.
    pub classes: String,
    /// Whether its eyes stay open and its mouth shut.
    pub is_calm: bool,
}

/// All that a snake's face answers to.
pub struct Situation<'game> {
    pub snake: &'game Snake,
    pub board: &'game Board,
    pub food: &'game CellSet,
    /// For this snake.
    pub status: Status,
    /// What the last tick did to it, if that was played and not loaded.
    pub event: Option<Event>,
    /// The turn that waits for its tick, or the way that it was going when it crashed.
    pub turn: Option<Direction>,
    pub ticks: u32,
    pub tick_ms: u32,
}

impl Situation<'_> {
    pub fn expression(&self) -> Expression {
        let lean = self.turn.map_or(0, |turn| quarter_turn(self.snake.head().entered, turn));
        let (ahead, right) = if lean == 0 { self.gaze() } else { (0, lean.into()) };
        let by_sign =
            |value: i32, classes: [&'static str; 3]| classes[(value.signum() + 1) as usize];
        let (mouth, mood) = (self.mouth(), self.mood());
        let mut classes = vec![
            mouth,
            mood,
            by_sign(lean.into(), ["turning-left", "", "turning-right"]),
            by_sign(ahead, ["looking-back", "", "looking-ahead"]),
            by_sign(right, ["looking-left", "", "looking-right"]),
        ];
        classes.retain(|class| !class.is_empty());
        // Before the start the styles make it blink.
        let is_calm = mouth.is_empty() && mood.is_empty() && self.ticks > 0;
        Expression { classes: classes.join(" "), is_calm }
    }

    fn mouth(&self) -> &'static str {
        let was_open = match self.event {
            Some(Event::Ate { .. }) => true,
            Some(Event::Moved { .. }) => {
                self.snake.nodes().nth(1).is_some_and(|neck| self.is_near_food(neck))
            }
            _ => self.status == Status::Running && self.is_near_food(self.snake.head()),
        };
        match (was_open, self.status == Status::Running && self.is_near_food(self.snake.head())) {
            (false, false) => "",
            (false, true) => "mouth-opening",
            (true, true) => "mouth-open",
            (true, false) => "mouth-closing",
        }
    }

    fn mood(&self) -> &'static str {
        let period = (FIDGET_MS / self.tick_ms.max(1)).max(2);
        match (self.status, self.ticks % period) {
            (Status::Over, _) => "dazed",
            (Status::Won, _) => "happy",
            _ if self.event.is_none() => "",
            (_, 0) => "blinking",
            (_, tick) if tick == period / 2 => "hissing",
            _ => "",
        }
    }

    /// Towards the nearest food, in one of eight directions. While it swallows it looks ahead.
    fn gaze(&self) -> (i32, i32) {
        let foods = self.food.iter().map(|cell| self.seen_from(self.snake.head(), cell));
        match foods.min_by_key(|&(ahead, right)| ahead.abs() + right.abs()) {
            Some((ahead, right)) if !matches!(self.event, Some(Event::Ate { .. })) => {
                let if_it_counts =
                    |gap: i32, other: i32| if 3 * gap.abs() > other.abs() { gap } else { 0 };
                (if_it_counts(ahead, right), if_it_counts(right, ahead))
            }
            _ => (1, 0),
        }
    }

    fn is_near_food(&self, head: Node) -> bool {
        let mut foods = self.food.iter().map(|cell| self.seen_from(head, cell));
        foods.any(|(ahead, right)| ahead >= 0 && ahead + right.abs() <= APPETITE)
    }

    /// How many cells ahead of a head a cell is, and how many to its right.
    fn seen_from(&self, head: Node, cell: Cell) -> (i32, i32) {
        // Across an open edge may be the shorter way.
        let gap = |from: u8, to: u8, side: u8| {
            let (gap, side) = (i32::from(to) - i32::from(from), i32::from(side));
            match self.board.edges() {
                Edges::Wrap => (gap + side / 2).rem_euclid(side) - side / 2,
                Edges::Wall => gap,
            }
        };
        let across = gap(head.cell.column, cell.column, self.board.size().width());
        let down = gap(head.cell.row, cell.row, self.board.size().height());
        match head.entered {
            Direction::Right => (across, down),
            Direction::Down => (down, -across),
            Direction::Left => (-across, -down),
            Direction::Up => (-down, across),
        }
    }
}
