//! Each mode, as drawings before and after some moves.

use gamebox::engine::{Game, Status};
use gamebox::snake::{Direction, Edges, Ending, Event, GameBox, Modes, Setup, Speed};

use crate::drawing::{game, level, picture, played};

#[test]
fn wrapped_edges_lead_to_the_other_side() {
    for (before, moves, after) in [
        ("f... .ssc ....", "R", "f... c.ss ...."),
        ("f... css. ....", "L", "f... ss.c ...."),
        ("f.c. ..s. ....", "U", "f.s. .... ..c."),
        ("f... ..s. ..c.", "D", "f.c. .... ..s."),
    ] {
        assert_eq!(picture(&played("edges: wrap", before, moves)), after);
        assert_eq!(played("edges: wall", before, moves).status(), Status::Over);
    }
}

#[test]
fn walls_and_the_body_kill_across_a_wrapped_edge() {
    let ending = |rows| played("edges: wrap", rows, "R").ending();
    assert_eq!(ending("f... xssc ...."), Some(Ending::Wall(Direction::Right)));
    assert_eq!(ending("s..f sssc ...."), Some(Ending::Tail(Direction::Right)));
    assert_eq!(ending("...f sssc ...."), None, "the tail leaves in time");
}

#[test]
fn the_number_of_foods_is_kept_up() {
    for count in [1, 3, 5] {
        let header = format!("foods: {count}");
        assert_eq!(game(&header, "..... sscf. .....").food().cells().len(), count);
        let fed = played(&header, "..... sscf. .....", "R");
        assert_eq!((fed.score(), fed.food().cells().len()), (1, count));
    }
}

#[test]
fn there_are_fewer_foods_when_room_runs_out() {
    assert_eq!(picture(&game("foods: 5", "xxxxx ssc.. xxxxx")), "xxxxx sscff xxxxx");
    assert_eq!(picture(&played("foods: 5", "xxxxx ssc.. xxxxx", "R")), "xxxxx ssscf xxxxx");
}

fn tick_at(header: &str, speed: &str, score: usize) -> Option<u32> {
    let rows = format!("c{} {} {}", "f".repeat(63), ".".repeat(64), ".".repeat(64));
    let mut setup = Setup::new(level(header, &rows), 1);
    setup.speed = speed.parse::<Speed>().unwrap();
    let mut game = GameBox::new(&setup);
    for _ in 0..score {
        game.step(Direction::Right);
    }
    game.tick_ms()
}

#[test]
fn speed_rises_with_the_score_up_to_a_limit() {
    let ticks = [0, 1, 30, 60, 63].map(|score| tick_at("speed-up: on", "180", score));
    assert_eq!(ticks, [180, 174, 90, 60, 60].map(Some));
    assert_eq!(tick_at("speed-up: on", "40", 60), Some(30));
    assert_eq!(tick_at("speed-up: on", "turn", 30), None);
    assert_eq!(tick_at("speed-up: off", "180", 30), Some(180));
}

#[test]
fn a_peaceful_snake_waits_at_edges_and_walls() {
    for rows in ["f... .ssc ....", "f... sscx ...."] {
        let mut game = game("peaceful: on", rows);
        assert_eq!(game.step(Direction::Right), Event::Blocked);
        assert_eq!((picture(&game).as_str(), game.ticks()), (rows, 1));
        assert!(matches!(game.step(Direction::Down), Event::Moved { .. }));
    }
}

#[test]
fn a_peaceful_snake_waits_at_its_body() {
    let game = played("peaceful: on", "ssssc ..... ....f", "DLUU");
    assert_eq!(picture(&game), "..sss ...cs ....f");
    assert_eq!((game.status(), game.ticks()), (Status::Running, 4));
}

#[test]
fn a_peaceful_game_ends_with_no_move_left() {
    let game = played("peaceful: on", "f.xx ssc. ..xx", "R");
    assert_eq!((picture(&game).as_str(), game.ending()), ("f.xx .ssc ..xx", Some(Ending::Trapped)));
}

#[test]
fn modes_combine() {
    let header = "edges: wrap\npeaceful: on\nfoods: 3\nspeed-up: on\nfood: 0,1 0,0 1,0 2,0";
    let game = played(header, ".... .ssc x...", "RD");
    assert_eq!(picture(&game), "fff. csss x...");
    assert_eq!((game.status(), game.tick_ms()), (Status::Running, Some(174)));
}

#[test]
fn an_option_overrides_the_header_and_moves_food_that_it_seals_off() {
    let mut setup = Setup::new(level("edges: wrap", "..xf c.x. ..x."), 1);
    assert_eq!(picture(&GameBox::new(&setup)), "..xf c.x. ..x.");
    setup.modes.edges = Edges::Wall;
    assert_eq!(picture(&GameBox::new(&setup)), "..x. cfx. ..x.");
}

#[test]
fn modes_are_set_and_listed_by_their_spelling() {
    let mut modes = Modes::default();
    assert_eq!(modes.unusual().count(), 0);
    modes.set("peaceful", "ON").unwrap();
    modes.set("foods", "5").unwrap();
    assert_eq!(modes.set("foods", "2").unwrap_err().expected, "1 | 3 | 5");
    assert!(modes.set("edges", "|").is_err() && modes.set("gravity", "on").is_err());
    assert_eq!(modes.unusual().collect::<Vec<_>>(), [("foods", "5"), ("peaceful", "on")]);
}
