//! What holds for every level, and for every file.

use gamebox::engine::Game;
use gamebox::snake::{Direction, GameBox, Level, Setup, upgrade};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::drawing::seeded_cases;

/// Valid levels as they are printed: any ground below a first row that holds the start.
fn texts() -> impl Strategy<Value = String> {
    let settings = vec![
        "edges: wrap\n",
        "foods: 3\n",
        "speed-up: on\n",
        "peaceful: on\n",
        "food: 3,0 0,0 3,0\n",
        "max-length: 9\n",
    ];
    let start = select(vec!["..p.", "sscf", "fc..", ".css"]);
    let ground =
        (4..=64_usize).prop_flat_map(|width| vec(vec(select(vec!['.', '.', 'x']), width), 2..64));
    let name = "[a-zé蛇*:=]([ -~&&[^-#/*]]{0,30}[a-z!])?";
    (name, subsequence(settings, 0..=6), start, ground).prop_map(|(name, settings, start, rows)| {
        let width = rows[0].len();
        let rows: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        format!("name: {name}\n{}{start:.<width$}\n{rows}", settings.concat())
    })
}

/// A file is either a level that plays and survives printing, or an error with a real place.
fn load(bytes: &[u8]) {
    match Level::from_bytes(bytes) {
        Ok(level) => {
            assert_eq!(level.to_string().parse().as_ref(), Ok(&level));
            let mut game = GameBox::new(&Setup::new(level, 1));
            for way in Direction::ALL {
                game.step(way);
            }
        }
        Err(error) => {
            let is_inside = |at| (1..=bytes.len() + 1).contains(&at);
            assert!(error.place.is_none_or(|at| is_inside(at.line) && is_inside(at.column)));
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn text_and_code_give_the_same_level_again(text in texts()) {
        let level: Level = text.parse().unwrap();
        prop_assert_eq!(level.to_string(), text);
        prop_assert_eq!(Level::from_code(&level.to_code()), Ok(level));
    }
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    #[test]
    fn any_name_survives_printing_and_a_code(name in "[-a1 \"'“”#/*:=,;：\\[]{0,12}") {
        let text = format!("name: \"{}\"\n...\n.c.\n...", name.replace('"', "\"\""));
        let level: Level = text.parse().unwrap();
        prop_assert_eq!(level.name(), name.trim());
        prop_assert_eq!(&level.to_string().parse::<Level>().unwrap(), &level);
        prop_assert_eq!(Level::from_code(&level.to_code()), Ok(level));
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..200)) {
        load(&bytes);
    }

    #[test]
    fn likely_characters_never_panic(text in "(food|name|foods|Goal|[-x.pcsfn\n\r\"',:=＝#/*\\\\ 1é;{\t]){0,60}") {
        load(text.as_bytes());
        load(upgrade(&text).as_bytes());
    }

    #[test]
    fn damaged_files_never_panic(edits in vec((any::<Index>(), 0..3_usize, "[x.pcsf]|[ -~\né]?"), 1..4)) {
        let mut bytes = b"name: A\nfood: 4,1 0,0\nmax-length: 6\n.....\nssc..\n.x..f\n.....\n".to_vec();
        for (at, cut, put) in edits {
            let at = at.index(bytes.len() - cut);
            bytes.splice(at..at + cut, put.bytes());
        }
        load(&bytes);
    }
}
