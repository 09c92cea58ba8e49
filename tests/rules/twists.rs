//! The modes that put something new on the board, as drawings before and after some moves.

use gamebox::engine::{Game, Status};
use gamebox::snake::{Cell, Direction, Ending, Event, GameBox, Modes, Setup};

use crate::drawing::{game, level, picture, played};

/// Each row is more settings, the board before, the moves, and the board after.
fn check(mode: &str, table: &[(&str, &str, &str, &str)]) {
    for &(settings, before, moves, after) in table {
        let game = played(&format!("{mode}: on\n{settings}"), before, moves);
        assert_eq!(picture(&game), after, "{settings}: {before} after {moves}");
    }
}

#[test]
fn portals() {
    const TWO_PAIRS: &str = "food: 3,1 0,0 4,0 4,2";
    check(
        "portals",
        &[
            (TWO_PAIRS, "..... ssc.. .....", "", "f.... sscf. ....."),
            (TWO_PAIRS, "..... ssc.. .....", "R", "c...f sss.. ....f"),
            // The body follows through, and the head goes on the way that it went in.
            (TWO_PAIRS, "..... ssc.. .....", "RR", "sc..f .ss.. ....f"),
            (TWO_PAIRS, "..... ssc.. .....", "RRRR", "ssscf ..... ....f"),
            // A food with no twin is plain food.
            ("food: 3,1", "..... ssc.. .....", "R", "..... sssc. ....."),
        ],
    );
}

#[test]
fn a_pair_scores_one_and_the_last_pair_of_a_list_wins() {
    let game = played("portals: on\nfood: 3,1 0,0", "..... ssc.. .....", "R");
    assert_eq!((game.score(), game.ending()), (1, Some(Ending::AllEaten)));
}

#[test]
fn a_food_is_added_before_the_twin_goes() {
    const ROWS: &str = "..... ssc.. .....";
    // The third food is added while the head is still on 3,1, and the fourth once it has left.
    let after = |more| picture(&played(&format!("portals: on\nfood: 3,1 0,0 {more}"), ROWS, "R"));
    assert_eq!(after("3,1"), "c.... sss.f .....");
    assert_eq!(after("4,2 3,1"), "c.... sssf. ....f");
}

#[test]
fn after_a_portal_the_move_against_the_heading_counts_as_straight_on() {
    let game = played("portals: on\nfood: 3,1 2,0 0,2", "..... ssc.. .....", "RL");
    assert_eq!(game.snake().head().cell, Cell::new(3, 0));
}

#[test]
fn a_flip_keeps_the_gap_that_a_portal_has_left_in_the_body() {
    let game = played("portals: on\nflip: on\nfood: 2,2 4,0 0,0", "..... sc... .....", "RD");
    let nodes = game.snake().nodes().map(|node| format!("{} {}", node.cell, node.entered.name()));
    assert_eq!(nodes.collect::<Vec<_>>(), ["1,1 left", "2,1 up", "4,0 up"]);
}

#[test]
fn food_runs_the_way_that_a_head_alone_last_moved() {
    let game = played("runaway: on", "c.... ..... ..... ..f.. .....", "RD");
    assert_eq!(picture(&game), "..... .c... ..... ..... ..f..");
}

#[test]
fn each_food_of_the_foods_mode_is_a_pair() {
    let game = game("portals: on\nfoods: 3", "..... ssc.. .....");
    assert_eq!((game.food().cells().len(), game.twists().pairs.len()), (6, 3));
}

#[test]
fn flip() {
    const FOOD: &str = "food: 3,1 4,2";
    check(
        "flip",
        &[
            (FOOD, "..... ssc.. .....", "R", "..... csss. ....f"),
            (FOOD, "..... ssc.. .....", "RU", "c.... sss.. ....f"),
            (FOOD, ".s... .sc.. .....", "R", ".c... .sss. ....f"),
            (FOOD, ".s... .sc.. .....", "RR", ".sc.. .ss.. ....f"),
            ("food: 3,1 4,2\nmax-length: 1", "..... ..c.. .....", "RR", "..... ....c ....f"),
        ],
    );
}

#[test]
fn after_a_flip_the_old_way_is_back_into_the_neck() {
    let game = played("flip: on\nfood: 3,1 4,2", "..... ssc.. .....", "RR");
    assert_eq!(game.ending(), Some(Ending::Wall(Direction::Left)));
}

#[test]
fn the_tick_after_a_flip_or_a_portal_is_longer() {
    let tick = |header, moves| played(header, "f...... .sscf.. .......", moves).tick_ms();
    assert_eq!(["", "R", "RD"].map(|moves| tick("flip: on", moves)), [180, 540, 180].map(Some));
    assert_eq!(["", "R", "RR"].map(|moves| tick("portals: on", moves)), [180, 360, 180].map(Some));
}

#[test]
fn runaway() {
    check(
        "runaway",
        &[
            // It moves in every second tick, and only if the head is within three steps.
            ("", "......... ssc..f... .........", "R", "......... .ssc.f... ........."),
            ("", "......... ssc..f... .........", "RR", "......... ..ssc.f.. ........."),
            ("", "......... ssc.....f .........", "RR", "......... ..ssc...f ........."),
            // At a wall it turns aside, and in a corner it stays.
            ("", "...... ssc..f ......", "RR", "...... ..ssc. .....f"),
            ("", "xxxxxx ssc..f xxxxxx", "RR", "xxxxxx ..sscf xxxxxx"),
            ("edges: wrap", "...... ssc..f ......", "RR", "...... f.ssc. ......"),
        ],
    );
}

#[test]
fn a_straight_chase_catches_the_food() {
    let open = ".".repeat(16);
    let game = played("runaway: on", &format!("{open} ssc..f.......... {open}"), "RRRRR");
    assert_eq!(game.score(), 1);
}

#[test]
fn bricks() {
    const FOOD: &str = "food: 3,2 4,2 5,2 6,2 0,0";
    const ROOM: &str = "........ ........ ssc..... ........ ........";
    check(
        "bricks",
        &[
            (FOOD, ROOM, "R", "........ ........ ssscf... ........ ........"),
            (FOOD, ROOM, "RR", ".......x ........ sssscf.. ........ ........"),
            (FOOD, ROOM, "RRRR", "f......x ........ ssssssc. ...x.... ........"),
            // In a passage any wall would seal something off.
            (
                "food: 3,1 4,1 5,1",
                "xxxxxxxxxxxx ssc......... xxxxxxxxxxxx",
                "RR",
                "xxxxxxxxxxxx sssscf...... xxxxxxxxxxxx",
            ),
        ],
    );
}

#[test]
fn poison() {
    const FOOD: &str = "food: 3,2 0,0";
    const ROOM: &str = "........ ........ ssc..... ........ ........";
    check(
        "poison",
        &[
            (FOOD, ROOM, "", "........ ........ sscf.... .....!.. ........"),
            (FOOD, ROOM, "U", "........ ..c..... .ssf.... .....!.. ........"),
            (FOOD, ROOM, "R", "f....... ........ sssc.... ........ .......!"),
            // No cell here is more than three steps away.
            ("food: 0,0", "... .c. ...", "", "f.. .c. ..."),
        ],
    );
}

/// A game whose poison lies straight ahead, played up to it.
fn facing_poison(header: &str) -> GameBox {
    let level = level(header, "f........ ......... ssc...... ......... .........");
    let games = (0..).map(|seed| GameBox::new(&Setup::new(level.clone(), seed)));
    let mut game =
        games.take(999).find(|game| game.board().poison() == Some(Cell::new(6, 2))).unwrap();
    (0..3).for_each(|_| assert_ne!(game.step(Direction::Right), Event::Crashed));
    game
}

#[test]
fn poison_ends_the_game_unless_it_is_peaceful() {
    let mut game = facing_poison("poison: on");
    assert_eq!(game.step(Direction::Right), Event::Crashed);
    assert_eq!((game.ending(), game.score()), (Some(Ending::Poisoned(Direction::Right)), 0));
    let mut game = facing_poison("poison: on\npeaceful: on");
    assert_eq!((game.step(Direction::Right), game.status()), (Event::Blocked, Status::Running));
}

#[test]
fn dark_changes_only_the_light() {
    let (rows, round) = (".... .... sscf ....", "UULLLDDRRR");
    let light =
        |moves: &str| played("dark: on\nmax-length: 3\nfood: 1,1 2,1", rows, moves).twists().light;
    assert_eq!([light(""), light("U"), light("R"), light("RU")], [50, 49, 50, 49].map(Some));
    assert_eq!(light(&["R", &round.repeat(3)].concat()), Some(25));
    assert_eq!(picture(&played("dark: on", rows, "RUUL")), picture(&played("", rows, "RUUL")));
}

#[test]
fn a_surprise_is_another_mix_and_leaves_the_older_modes_alone() {
    let mut modes = Modes::default();
    modes.set("edges", "wrap").unwrap();
    let mut dealt = std::collections::HashSet::new();
    for seed in 0..500 {
        let mix = modes.surprise(seed);
        assert!(mix != modes && mix.value_of("edges") == "wrap");
        dealt.insert(mix.unusual().skip(1).collect::<Vec<_>>());
        modes = mix;
    }
    // Every way to pick two of six, or three.
    assert_eq!(dealt.len(), 15 + 20);
}
