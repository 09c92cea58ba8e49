//! Where the rules meet the components: three signals, and what a tick writes to them.

use leptos::prelude::*;

use super::snake::{Body, Change};
use super::{Food, GameBox, Snake};
// `rules::GameBox` is the struct in `src/rules/snake/`, and `GameBox` alone is the component.
use crate::rules::snake::{self as rules, Board, Cell, CellSet, Event, Node};

// excerpt: signals
/// What a game of Snake is drawn from: a signal for each of the three components.
/// They start as copies of the game's parts, and each tick's event keeps them in step.
#[derive(Clone, Copy)]
pub struct Signals {
    pub board: RwSignal<Board>,
    pub food: RwSignal<CellSet>,
    pub snake: RwSignal<Body>,
}

impl Signals {
    pub fn new(game: &rules::GameBox) -> Self {
        let body = Body { snake: game.snake().clone(), last_change: Change::Jump, version: 1 };
        Self {
            board: RwSignal::new(game.board().clone()),
            food: RwSignal::new(game.food().cells().clone()),
            snake: RwSignal::new(body),
        }
    }

    // excerpt: follow
    /// One tick. The event says what changed, and only those signals are written to:
    /// a plain move never wakes `<Food>`, and no tick wakes `<GameBox>`.
    pub fn follow(self, event: Event) {
        match event {
            Event::Moved { head, entered, left } => {
                self.move_snake(Node { cell: head, entered }, left);
            }
            Event::Ate { head, entered, left, served } => {
                self.move_snake(Node { cell: head, entered }, left);
                self.move_food(head, served);
            }
            Event::Blocked | Event::Crashed | Event::Nothing => {}
        }
    }

    fn move_snake(self, head: Node, vacated: Option<Cell>) {
        let grew = vacated.is_none();
        // Its readers are woken when `body` goes out of scope.
        let mut body = self.snake.write();
        body.snake.advance(head, grew);
        body.last_change = Change::Step { vacated };
        body.version += 1;
    }

    fn move_food(self, eaten: Cell, served: Option<Cell>) {
        let mut food = self.food.write();
        food.remove(eaten);
        if let Some(cell) = served {
            food.insert(cell);
        }
    }

    /// Shows any game, whatever was there before: for loading one, and for seeking in a replay.
    pub fn show(self, game: &rules::GameBox) {
        self.board.set(game.board().clone());
        self.food.set(game.food().cells().clone());
        self.show_snake(game.snake());
    }

    /// A mode may change more than the event says. This writes to each signal that has fallen behind.
    pub fn catch_up(self, game: &rules::GameBox) {
        self.catch_up_ground(game.board(), game.food().cells());
        if self.snake.read_untracked().snake != *game.snake() {
            self.show_snake(game.snake());
        }
    }

    pub(crate) fn catch_up_ground(self, board: &Board, food: &CellSet) {
        if self.board.read_untracked() != *board {
            self.board.set(board.clone());
        }
        if self.food.read_untracked() != *food {
            self.food.set(food.clone());
        }
    }

    pub(crate) fn show_snake(self, snake: &rules::Snake) {
        let mut body = self.snake.write();
        body.snake = snake.clone();
        body.last_change = Change::Jump;
        body.version += 1;
    }
}

// excerpt: scene
/// A whole game, drawn: a component for each signal.
#[component]
pub fn Scene(
    signals: Signals,
    /// Anything to lay over the board.
    #[prop(optional, into)]
    over: ViewFn,
) -> impl IntoView {
    let Signals { board, food, snake } = signals;
    // A memo wakes its readers only when its value changes, so only another size builds another table.
    let size = Memo::new(move |_| board.read().size());
    move || {
        let over = over.clone();
        // excerpt: tree
        view! {
            <GameBox size=size.get() board>
                <Food food />
                <Snake snake />
                {over.run()}
            </GameBox>
        }
    }
}
