//! Files as people save them load like clean ones.

use std::fs;

use gamebox::snake::{Level, LevelError, Problem};

const CLEAN: &str = include_str!("../fixtures/levels/clean.txt");

#[track_caller]
fn same(bytes: impl AsRef<[u8]>) {
    let text = String::from_utf8_lossy(bytes.as_ref());
    let level = Level::from_bytes(bytes.as_ref()).map(|level| level.to_string());
    assert_eq!(level.as_deref(), Ok(CLEAN), "{text}");
}

#[test]
fn saved_and_pasted_files() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/levels");
    let names = "notepad utf16 latin1-title javascript python c json spreadsheet markdown";
    for name in names.split(' ') {
        same(fs::read(format!("{folder}/{name}.txt")).unwrap());
    }
}

#[test]
fn utf16_in_either_order_with_or_without_a_mark() {
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            same(text.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        }
    }
}

#[test]
fn line_ends_indentation_and_case() {
    for end in ["\r", "\r\n", "\r\r\n", "\u{2028}", "\n\n", " \n\t", "\u{a0}\n   "] {
        same(CLEAN.replace('\n', end));
    }
    same(CLEAN.to_uppercase());
}

#[test]
fn titles() {
    for title in [
        "Pillars",
        "Level 1: The Box",
        "Ana's \"big\" maze...",
        "The box\n=======",
        "peaceful garden",
        "Food fight",
        "第一关",
        "A",
    ] {
        same(format!("{title}\n{CLEAN}"));
    }
}

#[test]
fn a_mistyped_first_row_is_never_a_title() {
    let rest = CLEAN.split_once('\n').unwrap().1;
    for row in
        ["xxxxxx", "xxx xxx", "#######", "######", "-------", "×××××××", "zzxzzxz", "xoxoxox"]
    {
        let error = format!("{row}\n{rest}").parse::<Level>().expect_err(row);
        assert_eq!(error.place.map(|place| place.line), Some(1), "{row}");
    }
}

#[test]
fn no_single_slip_drops_a_row() {
    let slips = (' '..='~').filter(|slip| !"x.pcsf".contains(slip.to_ascii_lowercase()));
    for clean in [CLEAN, "...\n.c.\n...\n...\n", "f..x\n....\n....\n.ssc\n"] {
        for (index, _) in clean.match_indices(|letter| letter != '\n') {
            for slip in slips.clone() {
                let text = format!("{}{slip}{}", &clean[..index], &clean[index + 1..]);
                assert!(text.parse::<Level>().is_err(), "{text}");
            }
        }
    }
}

/// The level with `line` above it, or what is wrong with that.
fn below(line: &str) -> Result<Level, Problem> {
    format!("{line}\n.....\nssc..\n.....\n").parse().map_err(|error: LevelError| error.problem)
}

#[test]
fn a_setting_without_its_colon_ends_as_its_clean_spelling_does() {
    for (typed, clean) in [
        ("edges = wrap", "edges: wrap"),
        ("Edges WRAP", "edges: wrap"),
        ("edges,wrap,,,", "edges: wrap"),
        ("  \"edges\": \"wrap\",", "edges: wrap"),
        ("- edges: wrap", "edges: wrap"),
        ("MAX-LENGTH = 2", "max-length: 2"),
        ("MAX_LENGTH=8", "max-length: 8"),
        ("Max length 8", "max-length: 8"),
        ("max-length -8", "max-length: -8"),
        ("speed up on", "speed-up: on"),
        ("FOOD 9,9", "food: 9,9"),
        ("Food (4,1) (0,0)", "food: 4,1 0,0"),
        ("name Big maze", "name: Big maze"),
        ("Name = Ana's \"maze\"", "name: Ana's \"maze\""),
        ("peaceful = true", "peaceful: true"),
        ("Peaceful yes", "peaceful: yes"),
        ("peaceful onn", "peaceful: onn"),
        ("peaceful", "peaceful:"),
        ("Edges = wrp", "edges: wrp"),
        ("edges wrapp", "edges: wrapp"),
        ("edges wrap around", "edges: wrap around"),
        ("foods three", "foods: three"),
        ("Edge wrap", "edge: wrap"),
        ("egdes = wrap", "egdes: wrap"),
        ("max-lenght 8", "max-lenght: 8"),
    ] {
        assert_ne!(below(clean), below(""), "{clean}");
        assert_eq!(below(typed), below(clean), "{typed}");
    }
}

#[test]
fn titles_and_code_that_resemble_a_setting_are_passed_over() {
    for line in [
        "Food for thought",
        "Food truck",
        "Edges of the world",
        "Name that tune",
        "Peaceful",
        "Peaceful walk",
        "Speed up!",
        "Special 2",
        "== Food ==",
        "// name of the level",
        "# edges wrap",
        "width = 5",
        "peaks = [",
    ] {
        assert_eq!(below(line), below(""), "{line}");
    }
}
