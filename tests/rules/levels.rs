//! What a drawing means, and the levels that ship.

use std::fs;

use gamebox::engine::Game;
use gamebox::snake::{Cell, Direction, GameBox, Level, Setup};

use crate::drawing::{game, level, picture};

#[test]
fn p_heads_the_first_way_that_has_room() {
    for (drawn, start) in [
        ("f... .... ..p. ....", "f... .... ssc. ...."),
        ("f... .... ..px ....", "f.s. ..s. ..cx ...."),
        ("f... .p.. .... ....", "f... .css .... ...."),
        ("f... .px. .... ....", "f... .cx. .s.. .s.."),
    ] {
        assert_eq!(picture(&game("", drawn)), start);
    }
}

#[test]
fn a_drawn_body_is_followed_round_its_bends() {
    let game = game("", "css. ..s. sss.");
    let cells: Vec<_> = game.snake().nodes().map(|node| node.cell.to_string()).collect();
    assert_eq!(cells.join(" "), "0,0 1,0 2,0 2,1 2,2 1,2 0,2");
    assert_eq!(game.snake().heading(), Some(Direction::Left));
}

#[test]
fn a_body_may_touch_itself_if_it_has_one_reading() {
    assert_eq!(game("", ".cs. sss. ....").snake().tail().cell, Cell::new(0, 1));
}

#[test]
fn a_head_alone_has_no_heading() {
    assert_eq!(game("", "... .c. ...").snake().heading(), None);
}

#[test]
fn settings_are_read_however_they_are_spaced() {
    let clean = level("edges: wrap\nmax-length: 8\nfood: 3,1 1,2", ".... ssc. ....");
    for header in [
        "  EDGES : Wrap\nMax_Length:8 # short\nfood: (3, 1); (1, 2)",
        "edges = wrap\nmax-length=8\nfood = 3,1 1,2",
        "edges wrap\nmax-length 8\nfood 3,1 1,2",
    ] {
        assert_eq!(level(header, ".... ssc. ...."), clean, "{header}");
    }
}

#[test]
fn a_name_is_kept_as_typed_up_to_a_comment_and_whole_in_quotes() {
    for (typed, name) in [
        ("*<b>Ñu</b>* \"1\": #2, 蛇！", "*<b>Ñu</b>* \"1\": #2, 蛇！"),
        ("\"Big\" yard -- mine", "\"Big\" yard"),
        ("See https://example.org", "See https://example.org"),
        ("\",a // \"\"1\"\" # /* x\" # checked", ",a // \"1\" # /* x"),
    ] {
        assert_eq!(level(&format!("name: {typed}"), "... .c. ...").name(), name);
    }
}

#[test]
fn a_released_code_keeps_a_name_that_looks_like_a_comment_and_a_goal_out_of_reach() {
    let code = "AQABAwMgbmFtZTogIlJvb20iICMgMiAvKiB4CmdvYWw6IDUwMAoYAxjKnTGG";
    let level = Level::from_code(code).unwrap();
    assert_eq!((level.name(), level.goal()), ("\"Room\" # 2 /* x", Some(500)));
    assert_eq!(level.to_string().parse::<Level>().unwrap().to_code(), code);
}

#[test]
fn every_shipped_level_is_named_and_fair() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/public/levels")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 12);
    for path in paths {
        let level = Level::from_bytes(&fs::read(&path).unwrap());
        let level = level.unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(!level.name().is_empty(), "{path:?} has no name");
        let mut game = GameBox::new(&Setup::new(level, 1));
        for cell in game.board().reachable().iter() {
            let exits = Direction::ALL.iter().filter_map(|&way| game.board().next(cell, way));
            assert!(exits.count() >= 2, "{path:?} has a dead end at {cell}");
        }
        if let Some(ahead) = game.snake().heading() {
            for _ in 0..5 {
                assert!(game.look(ahead).is_ok(), "{path:?} starts too near an obstacle");
                game.step(ahead);
            }
        }
    }
}
