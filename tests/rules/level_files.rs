//! Files as people save them load like clean ones.

use std::fs;

use gamebox::snake::{Level, LevelError, Modes, Problem, Sheet, upgrade};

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
    for row in ["xxxxxx", "xxx xxx", "######", "-------", "×××××××", "zzxzzxz", "xoxoxox"] {
        let error = format!("{row}\n{rest}").parse::<Level>().expect_err(row);
        assert_eq!(error.place.map(|place| place.line), Some(1), "{row}");
    }
}

#[test]
fn no_single_slip_drops_a_row() {
    let slips = (' '..='~').filter(|slip| !"x#.pcsf".contains(slip.to_ascii_lowercase()));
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
        ("edges;wrap;;", "edges: wrap"),
        ("edges: wrap,,,", "edges: wrap"),
        ("edges: \"wrap\"", "edges: wrap"),
        ("Edges - wrap", "edges: wrap"),
        ("| edges | wrap |", "edges: wrap"),
        ("Edges wrapp", "edges: wrapp"),
        ("Name,Yard,,", "name: Yard"),
        ("edges＝wrap", "edges: wrap"),
        ("* edges: wrap", "edges: wrap"),
        ("• **Edges**: wrap", "edges: wrap"),
        ("2. edges: wrap", "edges: wrap"),
        ("const edges = 'wrap';", "edges: wrap"),
        ("Wrap: on", "wrap: on"),
        ("Speed: 100", "speed: 100"),
        ("food: 0,0\n  3,0 3,2\n0,2", "food: 0,0 3,0 3,2 0,2"),
        ("\"food: 0,0 3,0\",,,", "food: 0,0 3,0"),
        ("MAX-LENGTH = 2", "max-length: 2"),
        ("MAX_LENGTH=8", "max-length: 8"),
        ("Max length 8", "max-length: 8"),
        ("max-length -8", "max-length: -8"),
        ("speed up on", "speed-up: on"),
        ("FOOD 9,9", "food: 9,9"),
        ("Food (4,1) (0,0)", "food: 4,1 0,0"),
        ("name Big maze", "name: Big maze"),
        ("Name = Ana's \"maze\"", "name: Ana's \"maze\""),
        ("peaceful = true", "peaceful: on"),
        ("Peaceful yes", "peaceful: on"),
        ("peaceful onn", "peaceful: onn"),
        ("peaceful", "peaceful:"),
        ("Edges = wrp", "edges: wrp"),
        ("edges wrapp", "edges: wrapp"),
        ("edges wrap around", "edges: wrap around"),
        ("foods three", "foods: three"),
        ("Edge wrap", "edge: wrap"),
        ("egdes = wrap", "egdes: wrap"),
        ("max-lenght 8", "max-lenght: 8"),
        ("| Goal | 3 |", "goal: 3"),
        ("Gaol: 3", "gaol: 3"),
        ("Brick on", "brick: on"),
        ("Goal: everything", "goal: everything"),
        ("Par 3", "par: 3"),
        ("Bricks: TRUE", "bricks: on"),
        ("food：４，１　0，2", "food: 4,1 0,2"),
        ("food = [[4, 1], [0, 2]]", "food: 4,1 0,2"),
        ("\"food\": [\n  [4, 1],\n  [0, 2]\n],", "food: 4,1 0,2"),
        ("food,\"4,1\",\"0,2\",,", "food: 4,1 0,2"),
        ("Par = [30, 20]", "par: 20 30"),
        ("par：（20、30）", "par: 20 30"),
        ("Name,Level 1: The yard,,,", "name: Level 1: The yard"),
        ("name,\"Big, \"\"bad\"\" yard\",,,", "name: Big, \"bad\" yard"),
    ] {
        assert_ne!(below(clean), below(""), "{clean}");
        assert_eq!(below(typed), below(clean), "{typed}");
    }
}

#[test]
fn every_setting_may_be_written_in_every_way() {
    let others = "name:Yard|food:4,1 0,0|max-length:8|goal:3|seed:8|par:20 30";
    let others = others.split('|').filter_map(|setting| setting.split_once(':'));
    let last_value =
        |&(key, values): &(&'static str, &'static str)| (key, values.rsplit(' ').next().unwrap());
    for (key, value) in others.chain(Modes::SPELLINGS.iter().map(last_value)) {
        let clean = below(&format!("{key}: {value}"));
        assert!(clean.is_ok() && clean != below(""), "{key}");
        for form in [
            "KEY: VALUE",
            "Key=VALUE",
            "key VALUE",
            "  Key ： VALUE",
            "* **Key**: VALUE",
            "Key,VALUE,,,",
            "Key:;VALUE;;",
            "Key\tVALUE\t\t",
            "\"Key\",\"VALUE\",\"\"",
            "\"key\": \"VALUE\",",
            "\"key: VALUE\",",
            "key: “VALUE” # checked",
            "key: VALUE  # checked",
            "key: VALUE // checked",
            "key: VALUE /* checked */",
        ] {
            let capitalised = key[..1].to_uppercase() + &key[1..];
            let line = form.replace("key", key).replace("Key", &capitalised);
            let line = line.replace("KEY", &key.to_uppercase()).replace("VALUE", value);
            assert_eq!(below(&line), clean, "{line}");
        }
    }
}

#[test]
fn a_stored_text_of_the_first_format_opens_as_the_level_that_it_was() {
    for (stored, meant) in [
        ("Goal: 10\ngoal: 2", "goal: 2"),
        ("Goal: eat everything\nPar 3\nseed = 4\nbricks,on,,", ""),
        ("goal: 3 # a=b\npar: [20, 30]", "goal: 3"),
        ("Bricks: on\nEdges wrap", "bricks: on\nedges: wrap"),
        ("Name = Room # 2", "name: \"Room # 2\""),
        ("name: \"Yard\"", "name: '\"Yard\"'"),
        ("name: a /* b\nSeed 8", "name: \"a /* b\""),
    ] {
        assert_eq!(below(&upgrade(stored)), Ok(below(meant).unwrap()), "{stored}");
    }
    let plain = format!("A title\r\nname: Yard\r\ngoal: 3 # few\r\n{CLEAN}");
    assert_eq!(upgrade(&plain), plain);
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
        "Author: Ana",
        "Level: 1",
        "* note: hi",
        "==food==",
        "Game 2",
        "Fast food: 2",
        "#",
        "# x.x.x",
        "# a b side",
        "####################\n# The yard #\n####################",
        "== Food ==",
        "// name of the level",
        "# edges wrap",
        "width = 5",
        "peaks = [",
        "bricks = [",
        "speed = 100",
        "# seed 42",
        "Dark 2",
        "Dark,,,,",
        "dark forest",
        "Portal 2",
        "Portal: The return",
        "Part: 1",
        "Bricks and mortar",
        "Seed of doubt",
    ] {
        assert_eq!(below(line), below(""), "{line}");
    }
}

/// A `|` ends a line.
fn read(text: &str) -> Result<String, LevelError> {
    text.replace('|', "\n")
        .parse::<Level>()
        .map(|level| level.to_string().trim_end().replace('\n', "|"))
}

#[test]
fn a_hash_is_a_wall() {
    same(CLEAN.replace('x', "#"));
    same(CLEAN.replace('x', "#").replace('\n', " # a row\n"));
    for rows in [". . . .|. s s c|# # . .|. . . .", ". . . .|. s s c|# # . . # walls|. . . ."] {
        assert_eq!(read(rows).as_deref(), Ok("....|.ssc|xx..|...."));
    }
    let slip = read(". . . .|. s s c|# # ? .|. . . .").unwrap_err();
    assert_eq!(slip.problem, Problem::UnknownMark("?".into()));
}

#[test]
fn free_cells_may_be_left_blank() {
    let spaces = CLEAN.replace('.', " ");
    let apart = |gap: &str| {
        spaces
            .lines()
            .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n")
            .collect::<String>()
    };
    for text in [
        spaces.clone(),
        apart(" "),
        apart(",").replace(' ', ""),
        apart(";").replace(' ', ""),
        apart("\t").replace(' ', ""),
    ] {
        same(&text);
        same(text.replace('x', "#"));
        same(format!("The yard\n\n{}", text.replace('\n', "\r\n")));
    }
    same(spaces.lines().map(|row| format!("  \"{row}\",\n")).collect::<String>());
    for (text, clean) in [
        ("x,,f,,x|x,,c,,x|x,,f,,x", "x.f.x|x.c.x|x.f.x"),
        ("x,,,f|,,,|,c,,", "x..f|....|.c.."),
        ("x,.,,f|x,.,,x|x,c,,x", "x..f|x..x|xc.x"),
        ("xx xx|  c|x   x", "xx.xx|..c..|x...x"),
        ("xxxxxx|      | ssc  |      |xxxxxx", "xxxxxx|......|.ssc..|......|xxxxxx"),
        ("######|# xx #|#    f|#|# SSC#|######", "xxxxxx|x.xx.x|x....f|x.....|x.sscx|xxxxxx"),
        ("name: Yard,,|x,,x|x,c,|x,x,x", "name: Yard|x.x|xc.|xxx"),
        ("x x x x|x c f x|x x x x", "xxxx|xcfx|xxxx"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(clean), "{text}");
    }
}

#[test]
fn a_row_that_is_in_doubt_is_an_error() {
    for (text, line) in [
        ("xxxxxx||x  p f|xxxxxx", 2),
        ("######|#  p #|# @@ #|######", 3),
        ("######|#  p #|# ...#|######", 2),
    ] {
        assert_eq!(read(text).unwrap_err().place.map(|place| place.line), Some(line), "{text}");
    }
}

#[test]
fn every_line_that_is_no_setting_and_no_row_is_a_note() {
    let text = "The yard\n\nedges: wrap\n....\n// xxxx\n.ssc // start\n....\n  Have fun!\n";
    let notes = [(1, "The yard"), (5, "// xxxx"), (8, "Have fun!")];
    assert_eq!(Sheet::scan(text).notes, notes.map(|(line, note)| (line, note.to_owned())));
}
