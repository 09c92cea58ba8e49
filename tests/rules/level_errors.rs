//! Every way in which a level is refused, with line and column. A `|` ends a line.

use gamebox::snake::{Cell, Level, Place, Problem};

#[track_caller]
fn refused(text: &str, line: usize, column: usize, problem: Problem) {
    let error = text.replace('|', "\n").parse::<Level>().unwrap_err();
    assert_eq!((error.place, error.problem), (Some(Place { line, column }), problem));
}

#[test]
fn faults_of_the_whole_file() {
    let problem = |bytes: &[u8]| Level::from_bytes(bytes).unwrap_err().problem;
    assert_eq!(problem(b""), Problem::NoDrawing);
    assert_eq!(problem(b"name: Later\nJust words\n"), Problem::NoDrawing);
    assert_eq!(problem(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Problem::NotText);
    let unmarked = "goal：3\n...\n.c.\n...".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(problem(&unmarked.collect::<Vec<_>>()), Problem::NotText);
    assert_eq!(problem(b"\xff\xfex\0x"), Problem::NotText);
    assert_eq!(problem(&[0xe9; Level::MAX_BYTES / 2]), Problem::NoDrawing, "not too large");
}

#[test]
fn the_limit_is_64_kib() {
    let mut bytes = b"...\n.c.\n...\n".to_vec();
    bytes.resize(65_536, b' ');
    assert!(Level::from_bytes(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(Level::from_bytes(&bytes).unwrap_err().problem, Problem::TooLarge);
    assert_eq!(" ".repeat(65_537).parse::<Level>().unwrap_err().problem, Problem::TooLarge);
}

#[test]
fn sides_are_from_3_to_64() {
    let drawing =
        |width, height| format!("{}\n", ".".repeat(width)).repeat(height).replacen('.', "c", 1);
    assert!(drawing(3, 3).parse::<Level>().is_ok() && drawing(64, 64).parse::<Level>().is_ok());
    for (width, height) in [(2, 3), (3, 2), (65, 3), (3, 65), (260, 4)] {
        refused(&drawing(width, height), 1, 1, Problem::BadSize { width, height });
    }
}

#[test]
fn ragged_rows() {
    refused("....|.c.|....", 2, 4, Problem::RaggedRow { found: 3, expected: 4 });
    refused(".....|.c..|....", 1, 5, Problem::RaggedRow { found: 5, expected: 4 });
    refused("....|.c..|..", 3, 3, Problem::RaggedRow { found: 2, expected: 4 });
}

#[test]
fn unknown_marks_are_placed_as_an_editor_counts() {
    let unknown = |mark: &str| Problem::UnknownMark(mark.into());
    refused("....|.c?.|....", 2, 3, unknown("?"));
    refused("Title\r\n\r\n  \"....\",\r\n  \".c.é\",\r\n  \"....\"", 4, 7, unknown("é"));
    refused("....|.c\u{1b}.|....", 2, 3, unknown("\\u{1b}"));
    refused("....|.c\u{fffd}.|....", 2, 3, Problem::NotText);
}

#[test]
fn starts() {
    refused("Title|...|...|...", 2, 1, Problem::NoStart);
    refused("..p.|....|c...", 3, 1, Problem::TwoStarts { first: Place { line: 1, column: 3 } });
    refused("...|.p.|...", 2, 2, Problem::CrampedStart);
    refused(".x.|xcx|.x.", 2, 2, Problem::NoRoom);
    refused("xxx|ssc|xxx", 2, 3, Problem::NoRoom);
}

#[test]
fn bodies() {
    refused("cs.s|....|....", 1, 4, Problem::BrokenBody);
    refused("..p.|....|s...", 3, 1, Problem::BrokenBody);
    refused("scss|....|....", 1, 1, Problem::BrokenBody);
    refused("edges: wrap|c..s|....|....", 2, 4, Problem::BrokenBody);
    refused("css.|.ss.|....", 1, 2, Problem::AmbiguousBody);
}

#[test]
fn a_tangle_too_large_to_search_is_refused() {
    let rows = format!("{}|", "s".repeat(64)).repeat(63).replacen("ss", "sc", 1);
    refused(&(rows + &".".repeat(64)), 1, 2, Problem::AmbiguousBody);
}

#[test]
fn unreachable_food() {
    let unreachable = |column, row| Problem::UnreachableFood(Cell::new(column, row));
    refused("c.xf|..x.|..x.", 1, 4, unreachable(3, 0));
    refused("food: 1,1 2,0|c.x.|..x.|..x.", 1, 11, unreachable(2, 0));
    refused("food: 200,9|c..|...|...", 1, 7, unreachable(200, 9));
}

#[test]
fn settings() {
    let check = |header: &str, line, column, problem| {
        refused(&format!("{header}|....|ssc.|...."), line, column, problem);
    };
    let bad = |name: &str, expected| Problem::BadSetting { name: name.into(), expected };
    check("colour: red", 1, 1, Problem::UnknownSetting("colour".into()));
    check("Edge: wrap", 1, 1, Problem::UnknownSetting("edge".into()));
    check("foods: 3| foods: 5", 2, 2, Problem::RepeatedSetting("foods".into()));
    check("edges: round", 1, 8, bad("edges", "wall | wrap"));
    check("max-length: 0", 1, 13, bad("max-length", "1 … 4096"));
    check("food: 1,0 2", 1, 11, bad("food", "1 to 4096 cells, such as 5,1 1,2"));
    check("name: a\u{7}", 1, 7, bad("name", "up to 80 printable characters"));
    check(&format!("name: {}", "n".repeat(81)), 1, 7, bad("name", "up to 80 printable characters"));
    check("max-length: 2", 1, 13, Problem::LongerThanMax(3));
}
