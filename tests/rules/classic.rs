//! Each case draws the board before and after.

use gamebox::engine::{Game, Status};
use gamebox::snake::Direction::{Down, Left, Right, Up};
use gamebox::snake::{Cell, Ending, Event, GameBox, Level, Setup, Size};

use crate::drawing::{game, picture, played};

#[test]
fn an_open_board_starts_three_long_in_the_middle_row() {
    for (size, row) in [("10x10", 5), ("4x7", 3), ("64x64", 32)] {
        let game = GameBox::new(&Setup::new(Level::open(size.parse().unwrap()), 0));
        let cells: Vec<_> = game.snake().nodes().map(|node| node.cell).collect();
        assert_eq!(cells, [2, 1, 0].map(|column| Cell::new(column, row)));
        assert_eq!((game.snake().heading(), game.food().cells().len()), (Some(Right), 1));
    }
}

#[test]
fn moves() {
    #[rustfmt::skip]
    let cases = [
        ("straight on",            "...f ssc. ....", "R",  "...f .ssc ....", None),
        ("a turn",                 "...f ssc. ....", "U",  "..cf .ss. ....", None),
        ("back into the neck",     "...f ssc. ....", "L",  "...f .ssc ....", None),
        ("the neck is the tail",   "...f .sc. ....", "L",  "...f ..sc ....", None),
        ("a head alone turns back","...f .c.. ....", "RL", "...f .c.. ....", None),
        ("into the leaving tail",  "...f sssc ....", "DLU","...f ..cs ..ss", None),
        ("off the edge",           "...f .ssc ....", "R",  "...f .ssc ....", Some(Ending::Wall(Right))),
        ("into a wall",            "...f ssc. ..x.", "D",  "...f ssc. ..x.", Some(Ending::Wall(Down))),
        ("into the body",          "....f ssssc .....", "DLU", "....f ..sss ...cs", Some(Ending::Tail(Up))),
    ];
    for (name, before, moves, after, ending) in cases {
        let game = played("", before, moves);
        assert_eq!((picture(&game).as_str(), game.ending()), (after, ending), "{name}");
        assert_eq!(game.ticks() as usize, moves.len(), "{name}");
    }
}

#[test]
fn food_adds_a_point_and_a_cell_in_the_same_tick() {
    let game = played("food: 0,0", ".... sscf ....", "R");
    assert_eq!((picture(&game).as_str(), game.score()), ("f... sssc ....", 1));
}

#[test]
fn the_last_food_wins() {
    let game = played("", "sscf xxxx xxxx", "R");
    assert_eq!(picture(&game), "sssc xxxx xxxx");
    assert_eq!((game.ending(), game.status()), (Some(Ending::BoardFull), Status::Won));
}

#[test]
fn nothing_changes_after_the_end() {
    let mut game = played("", "...f .ssc ....", "R");
    let before = game.clone();
    assert_eq!(game.step(Up), Event::Nothing);
    assert_eq!(game, before);
}

#[test]
fn a_tick_reports_what_changed() {
    let mut game = game("food: 0,0", "..... ssc.f .....");
    let cell = Cell::new;
    assert!(matches!(game.step(Left), Event::Moved { head, left, .. }
        if (head, left) == (cell(3, 1), Some(cell(0, 1)))));
    assert!(matches!(game.step(Right), Event::Ate { head, left: None, served, .. }
        if (head, served) == (cell(4, 1), Some(cell(0, 0)))));
    assert_eq!(game.step(Right), Event::Crashed);
}

#[test]
fn food_is_uniform_over_the_free_cells() {
    let size = Size::new(4, 4).unwrap();
    let mut counts = [0_u32; 16];
    for seed in 0..13_000 {
        let game = GameBox::new(&Setup::new(Level::open(size), seed));
        counts[size.index(game.food().cells().iter().next().unwrap()).unwrap()] += 1;
    }
    for (index, count) in counts.into_iter().enumerate() {
        let expected = if (8..11).contains(&index) { 0..1 } else { 880..1120 };
        assert!(expected.contains(&count), "{counts:?}");
    }
}

/// The worked example in docs/rules.md: 0xa15c02b7 mod 97 free cells.
#[test]
fn the_documented_draw() {
    let game = GameBox::new(&Setup::new(Level::open(Size::CLASSIC), 42));
    let free = Size::CLASSIC.cells().filter(|&cell| !game.snake().cells().contains(cell));
    assert_eq!(game.food().cells().iter().next(), free.into_iter().nth(0xa15c_02b7 % 97));
}
