//! Replay codes: their size, and what becomes of bad ones.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};
use gamebox::engine::{CodeError, Game, MAX_TICKS, Random, Recording, Replay, code_in};
use gamebox::snake::{Direction, GameBox, Greedy, Level, Setup, Size, fly};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::drawing::seeded_cases;

/// Seed 7, 180 ms, no modes and the open 10×10 board, as docs/replays.md spells them out.
const START: &[u8] = &[1, 1, 1, 7, 0xb4, 1, 0, 10, 10, 0, 0x88, 3, 0x0c, 3, 0xf0, 2];

fn sealed(parts: &[&[u8]]) -> String {
    let mut bytes = parts.concat();
    bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    Base64UrlUnpadded::encode_string(&bytes)
}

fn read(code: &str) -> Result<Replay<GameBox>, CodeError> {
    Replay::from_code(code)
}

fn classic() -> Setup {
    Setup::new(Level::open(Size::CLASSIC), 7)
}

fn sample() -> String {
    fly(classic(), &mut Greedy, 100).replay().to_code()
}

#[test]
fn the_bytes_are_as_documented() {
    let mut recording = Recording::<GameBox>::new(classic());
    for direction in [Direction::Right, Direction::Right, Direction::Up] {
        recording.step(direction);
    }
    let code = recording.replay().to_code();
    assert_eq!(code, sealed(&[START, &[4, 3]]));
    assert!(include_str!("../../docs/replays.md").contains(&code), "{code}");
}

#[test]
fn a_thousand_ticks_with_200_turns_fit_in_400_characters() {
    // The worst case: the largest setup, and as many runs of two bytes as the ticks allow.
    let mut setup = Setup::new(Level::open(Size::new(64, 64).unwrap()), u32::MAX);
    setup.modes.set("peaceful", "on").unwrap();
    let mut recording = Recording::<GameBox>::new(setup);
    for run in 0..201 {
        for _ in 0..if run < 25 { 33 } else { 1 } {
            recording.step(Direction::ALL[run % 2]);
        }
    }
    assert!(recording.game().ticks() >= 1000);
    assert!(recording.replay().to_code().len() <= 400);
}

#[test]
fn every_cut_is_detected() {
    let code = sample();
    for cut in 0..code.len() {
        assert_eq!(read(&code[..cut]), Err(CodeError::Damaged));
        assert_eq!(read(&code[cut + 1..]), Err(CodeError::Damaged));
    }
}

#[test]
fn every_changed_lost_or_added_character_is_detected() {
    let code = sample();
    for place in 0..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        assert_eq!(read(&format!("{before}{after}")), Err(CodeError::Damaged));
        for letter in ('!'..='~').chain(['é']) {
            let changed = format!("{before}{letter}{after}");
            assert!(changed == code || read(&changed) == Err(CodeError::Damaged), "{changed}");
            let added = format!("{before}{letter}{}", &code[place..]);
            assert_eq!(read(&added), Err(CodeError::Damaged));
        }
    }
}

#[test]
fn a_newer_format_game_rules_or_mode_says_so() {
    for versions in [[2, 1, 1], [1, 200, 1], [1, 1, 2]] {
        assert_eq!(read(&sealed(&[&versions, &START[3..]])), Err(CodeError::Newer));
    }
    let known = gamebox::snake::Modes::SPELLINGS.len();
    let one_more = [vec![known as u8 + 1], vec![0; known], vec![1]].concat();
    for modes in [&[1, 99][..], &one_more] {
        assert_eq!(read(&sealed(&[&START[..6], modes, &START[7..]])), Err(CodeError::Newer));
    }
}

/// What is wrong with a level's code, and with a replay's, that has this settings field.
fn with_settings(settings: &str) -> [Option<CodeError>; 2] {
    let level = [&START[7..9], &[settings.len() as u8], settings.as_bytes(), &START[10..]].concat();
    let alone = Level::from_code(&sealed(&[&[1, 0, 1], &level]));
    [alone.err(), read(&sealed(&[&START[..7], &level])).err()]
}

#[test]
fn a_newer_setting_or_mode_value_says_so() {
    for settings in ["gravity: on\n", "name: A\nedges: bounce\n", "foods: 7\n", "fps: [2]\n"] {
        assert_eq!(with_settings(settings), [Some(CodeError::Newer); 2], "{settings:?}");
    }
}

#[test]
fn settings_are_read_only_as_they_are_written() {
    assert_eq!(with_settings("name: A: b\nedges: wrap\nfood: 1,1\nmax-length: 8\n"), [None; 2]);
    for settings in [
        "xxxxxxxxxx\n",
        "Hello\n",
        "Level 1: Pillars\n",
        "\n",
        "name: A",
        "edges = wrap\n",
        "edges: WRAP\n",
        "edges: wrap\r\n",
        "edges: wall\n",
        "edges: \n",
        "edges: wrap\nname: A\n",
        "max-length: 0\n",
    ] {
        assert_eq!(with_settings(settings), [Some(CodeError::Damaged); 2], "{settings:?}");
    }
}

#[test]
fn nothing_follows_a_levels_drawing() {
    assert_eq!(
        Level::from_code(&sealed(&[&[1, 0, 1], &START[7..], &[0]])),
        Err(CodeError::Damaged)
    );
}

#[test]
fn a_level_is_not_a_replay() {
    assert_eq!(read(&classic().level.to_code()), Err(CodeError::OtherKind));
}

#[test]
fn a_tiny_code_cannot_claim_more_than_the_limit() {
    let ten_million_right = [0xfc, 0xb3, 0x89, 0x13];
    let longest = read(&sealed(&[START, &ten_million_right])).unwrap();
    assert_eq!(longest.moves().count(), MAX_TICKS as usize);
    assert_eq!(longest.play(), Err(CodeError::MovesAfterEnd));
    assert_eq!(read(&sealed(&[START, &ten_million_right, &[1]])), Err(CodeError::TooLong));
    assert_eq!(read(&sealed(&[START, &[0xff; 8], &[0x7f]])), Err(CodeError::TooLong));
}

#[test]
fn the_code_is_found_in_what_people_paste() {
    let code = sample();
    let (first, second) = code.split_at(20);
    for pasted in [
        format!("\u{feff}{code}\r\n"),
        format!("Look: <https://example.org/games/#/replay/{code}>."),
        format!("#/race/{code}?theme=night"),
        format!("\"{first}\n  {second}\""),
        format!("https%3A%2F%2Fexample.org%2F%23%2Freplay%2F{code}"),
        format!("https://example.org/out?to=%2523%252Freplay%252F{code}&from=AQUA"),
        format!(r#"{{"state":"won","replay":"{code}","ticks":3}}"#),
        format!("AQUARIUM level: https://example.org/#/replay/{code} beat that!"),
        format!("> https://example.org/#/replay/{first}\r\n> {second}\r\n\r\nA reply"),
    ] {
        assert_eq!(code_in(&pasted), code);
    }
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn a_code_is_found_however_it_is_wrapped_and_whatever_surrounds_it(
        before in "[ -$&-~é]{0,40}[ /=(\"]", width in 2..80usize, gap in "[ >\r\n\t]{1,4}", after in "([ .,!)\"][ -~é]{0,40})?",
    ) {
        let code = sample();
        let lines: Vec<_> = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        prop_assert_eq!(code_in(&format!("{before}{}{after}", lines.join(&gap))), code);
    }

    #[test]
    fn any_game_comes_back_from_its_code(seed: u32, modes in [0..2usize, 0..3, 0..2, 0..2]) {
        let mut setup = Setup::new(Level::open(Size::new(7, 5).unwrap()), seed);
        for (&(name, values), place) in gamebox::snake::Modes::SPELLINGS.iter().zip(modes) {
            setup.modes.set(name, values.split(" | ").nth(place).unwrap()).unwrap();
        }
        let (mut recording, mut player) = (Recording::<GameBox>::new(setup), Random::new(seed));
        for _ in 0..100 {
            recording.step(Direction::ALL[player.below(4) as usize]);
        }
        prop_assert_eq!(read(&recording.replay().to_code())?.play()?, recording);
    }

    #[test]
    fn any_sealed_body_is_refused_or_is_a_replay(
        kept in 3..=START.len(),
        bytes in vec(prop_oneof![0..12u8, any::<u8>()], 0..24),
    ) {
        if let Ok(replay) = read(&sealed(&[&START[..kept], &bytes])) {
            prop_assert_eq!(&read(&replay.to_code())?, &replay);
            let ticks = replay.moves().count();
            match replay.play() {
                Ok(recording) => prop_assert_eq!(recording.game().ticks() as usize, ticks),
                Err(error) => prop_assert_eq!(error, CodeError::MovesAfterEnd),
            }
        }
    }
}
