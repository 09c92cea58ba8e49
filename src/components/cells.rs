//! One signal a cell, so that a change wakes that cell's `<td>` and no other.

use leptos::prelude::*;

use crate::rules::snake::{Cell, Direction, Size};
use crate::text::{self, Phrase, say};

// excerpt: contents
/// What is in a cell. Each component writes only its own field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    wall: bool,
    food: bool,
    node: Option<Joints>,
    /// Classic Snake has none.
    twist: Option<Twist>,
    /// Whose node it is. Only a duel has teams.
    team: Option<&'static Team>,
}

/// The sides by which a node of the snake joins its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joints {
    /// `None` for the head.
    pub front: Option<Direction>,
    /// `None` for the tail.
    pub back: Option<Direction>,
}

/// Something that a mode has put in a cell, such as poison or a portal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Twist {
    pub class: &'static str,
    pub label: Phrase,
}

/// What tells one `<Snake>`'s cells from another's: a class, and labels for its head and its body.
#[derive(Debug, PartialEq)]
pub struct Team {
    pub class: &'static str,
    pub labels: [Phrase; 2],
}

impl Contents {
    /// The `<td>`'s classes, such as `node front-up back-left`.
    pub fn class(self) -> String {
        match (self.node, self.twist) {
            (Some(joints), _) => match self.team {
                Some(team) => format!("{} {}", joints.class(), team.class),
                None => joints.class(),
            },
            (_, Some(twist)) => twist.class.to_owned(),
            _ if self.food => "food".to_owned(),
            _ if self.wall => "wall".to_owned(),
            _ => String::new(),
        }
    }

    /// What a screen reader says for the cell.
    pub fn label(self) -> Option<&'static str> {
        let [head, body] = self.team.map_or([text::CELL_HEAD, text::CELL_BODY], |team| team.labels);
        match (self.node, self.twist) {
            (Some(Joints { front: None, .. }), _) => Some(say(head)),
            (Some(_), _) => Some(say(body)),
            (_, Some(twist)) => Some(say(twist.label)),
            _ if self.food => Some(say(text::CELL_FOOD)),
            _ if self.wall => Some(say(text::CELL_WALL)),
            _ => None,
        }
    }
}

impl Joints {
    fn class(self) -> String {
        let front = match self.front {
            Some(side) => format!("front-{}", side.name()),
            None => "head".to_owned(),
        };
        let back = match self.back {
            Some(side) => format!("back-{}", side.name()),
            None => "tail".to_owned(),
        };
        format!("node {front} {back}")
    }
}

/// Whoever provides this above a `<GameBox>`, as the X-ray does, is told each time an effect runs.
#[derive(Clone, Copy)]
pub struct OnWake(pub Callback<&'static str>);

/// The signals of one table, which `<GameBox>` shares with its children.
#[derive(Clone, Copy)]
pub struct CellSignals {
    size: Size,
    /// In reading order. Leptos keeps the list, so that this handle to it can be copied.
    signals: StoredValue<Vec<RwSignal<Contents>>>,
    on_wake: Option<OnWake>,
    /// Whose nodes this handle sets.
    pub team: Option<&'static Team>,
}

impl CellSignals {
    pub fn new(size: Size) -> Self {
        let signals = size.cells().map(|_| RwSignal::default()).collect();
        Self { size, signals: StoredValue::new(signals), on_wake: use_context(), team: None }
    }

    /// Only for the X-ray: the game would be the same without it.
    pub fn report_wake(self, component: &'static str) {
        if let Some(OnWake(listener)) = self.on_wake {
            listener.run(component);
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The signal of a cell that is on the board.
    pub fn signal(self, cell: Cell) -> RwSignal<Contents> {
        let index = self.size.index(cell).expect("the cell is on the board");
        self.signals.read_value()[index]
    }

    pub fn set_wall(self, cell: Cell, wall: bool) {
        self.edit(cell, |contents| contents.wall = wall);
    }

    pub fn set_food(self, cell: Cell, food: bool) {
        self.edit(cell, |contents| contents.food = food);
    }

    pub fn set_node(self, cell: Cell, node: Option<Joints>) {
        self.edit(cell, |contents| {
            // A tail that leaves must not wipe out the other team's head, which has just come.
            if node.is_some() || contents.team == self.team {
                (contents.node, contents.team) = (node, self.team);
            }
        });
    }

    pub fn set_twist(self, cell: Cell, twist: Option<Twist>) {
        self.edit(cell, |contents| contents.twist = twist);
    }

    // excerpt: edit
    /// Edits what is in a cell, and wakes its `<td>` only if that made a difference.
    fn edit(self, cell: Cell, change: impl FnOnce(&mut Contents)) {
        // A larger game may have been loaded, whose own table is yet to be built.
        if self.size.index(cell).is_none() {
            return;
        }
        self.signal(cell).maybe_update(|contents| {
            let before = *contents;
            change(contents);
            *contents != before
        });
    }
}
