//! Runs natively and in the browser. Links are for ever, so the fixtures only ever gain lines.

use gamebox::duel::{Duel, Side};
use gamebox::engine::{Game, Replay};
use gamebox::snake::GameBox;
use gamebox::tiles::Tiles;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_replays_end_as_they_always_have() {
    let fixtures = [
        include_str!("../fixtures/golden-replays.txt"),
        include_str!("../fixtures/golden-modes.txt"),
    ];
    for line in fixtures.into_iter().flat_map(str::lines) {
        let [name, code, expected] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("expected name | code | result: {line}");
        };
        let recording = Replay::<GameBox>::from_code(code).unwrap().play().unwrap();
        let game = recording.game();
        let found = format!(
            "{:?}, score {}, ticks {}, next tick {:?}: {}",
            game.ending(),
            game.score(),
            game.ticks(),
            game.tick_ms(),
            game.to_string().trim_end().replace('\n', " "),
        );
        assert_eq!(found, expected, "{name}");
        assert_eq!(recording.replay().to_code(), code, "{name}");
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_tile_replays_end_as_they_always_have() {
    for line in include_str!("../fixtures/golden-tiles.txt").lines() {
        let (code, expected) = line.split_once(" | ").expect("code | result");
        let recording = Replay::<Tiles>::from_code(code).unwrap().play().unwrap();
        let game = recording.game();
        let found = format!(
            "{}, {:?}, score {}, ticks {}, elapsed {}, slid {}, black {:?}",
            game.mode().name(),
            game.ending(),
            game.score(),
            game.ticks(),
            game.elapsed(),
            game.slid(),
            game.rows().map(|row| row.black).collect::<Vec<_>>(),
        );
        assert_eq!(found, expected);
        assert_eq!(recording.replay().to_code(), code);
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_duels_end_as_they_always_have() {
    for line in include_str!("../fixtures/golden-duels.txt").lines() {
        let (code, expected) = line.split_once(" | ").expect("code | result");
        let recording = Replay::<Duel>::from_code(code).unwrap().play().unwrap();
        let duel = recording.game();
        let losses = Side::BOTH.map(|side| duel.loss(side));
        let board = duel.to_string().trim_end().replace('\n', " ");
        assert_eq!(format!("{losses:?}, ticks {}: {board}", duel.ticks()), expected);
        assert_eq!(recording.replay().to_code(), code);
    }
}
