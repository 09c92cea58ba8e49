//! Generates a day's level: mirrored walls that leave every free cell reachable and no dead end.

use super::Kind;
use crate::rules::engine::{Game, Random};
use crate::rules::snake::{
    Cell, Direction, Edges, Foods, GameBox, Level, Modes, Setup, Size, sketch,
};

/// The modes of the day that is `day` days after 1970 began. Unlike the walls they are no secret,
/// so that a warm-up can have the same.
pub fn modes_on(day: u32, game: Kind) -> Modes {
    let (mut random, mut modes) = (Random::new(day), Modes::default());
    if game == Kind::Modes {
        let mut deck = Modes::DECK.to_vec();
        for _ in 0..=random.below(2) {
            let mode = deck.remove(random.below(deck.len() as u32) as usize);
            modes.set(mode, "on").expect("each mode in the deck can be switched on");
        }
    }
    if random.below(3) == 0 {
        modes.edges = Edges::Wrap;
    }
    if random.below(4) == 0 {
        modes.foods = Foods::Three;
    }
    modes
}

pub fn generate_level(seed: u32, modes: Modes) -> Level {
    let mut random = Random::new(seed);
    let mut between = |low: u8, high: u8| low + random.below(u32::from(high - low) + 1) as u8;
    let size = Size::new(between(12, 17), between(12, 17)).unwrap_or(Size::CLASSIC);
    let (width, height) = (size.width(), size.height());
    // The other modes come last, since a toadstool would count as a cell that cannot be reached.
    let mut level =
        with_modes(Level::open(size), modes.unusual().filter(|&(mode, _)| mode == "edges"));
    let mut wanted = between(2, 6);
    for _ in 0..60 {
        // A bar across, a bar down, or a block.
        let (across, down) =
            [(between(2, 5), 1), (1, between(2, 5)), (2, 2)][usize::from(between(0, 2))];
        let (left, top) = (between(0, width / 2), between(0, height / 2));
        let piece = (0..across * down).flat_map(|index| {
            let (column, row) = (left + index % across, top + index / across);
            let (far_column, far_row) = (width - 1 - column, height - 1 - row);
            [(column, row), (far_column, row), (column, far_row), (far_column, far_row)]
        });
        let paint = |text: String, (column, row)| sketch::paint(&text, Cell::new(column, row), 'x');
        let drawn = piece.fold(level.to_string(), paint).parse();
        if let Some(drawn) = drawn.ok().filter(is_fair) {
            level = drawn;
            wanted -= 1;
        }
        if wanted == 0 {
            break;
        }
    }
    with_modes(level, modes.unusual().filter(|&(mode, _)| mode != "edges"))
}

fn with_modes<'a>(level: Level, modes: impl Iterator<Item = (&'a str, &'a str)>) -> Level {
    let header: String = modes.map(|(mode, value)| format!("{mode}: {value}\n")).collect();
    format!("{header}{level}").parse().unwrap_or(level)
}

fn is_fair(level: &Level) -> bool {
    let game = GameBox::new(&Setup::new(level.clone(), 0));
    let board = game.board();
    let exits = |cell| Direction::ALL.iter().filter_map(|&way| board.next(cell, way)).count();
    board.walls().iter().all(|wall| wall.row != level.start().row)
        && (board.reachable().len() + board.walls().len()) as usize == board.size().area()
        && board.reachable().iter().all(|cell| exits(cell) >= 2)
}
