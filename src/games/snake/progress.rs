//! How far the player has come. A stage's result is stored as its best replay, and stars are
//! worked out from that, so a stage that is changed later keeps the stars that it once gave.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::stage::Stage;
use crate::browser::storage;
use crate::rules::engine::{Game, Replay};
use crate::rules::snake::GameBox;
use crate::rules::stars;

/// What the key of a stage's result begins with.
pub const RESULT: &str = "stage.";
/// The file of the stage that the player is at.
const PLACE: &str = "journey.place";
/// A line for each stage that has ended with fewer than three stars: its file, and how often.
pub const MISSES: &str = "journey.misses";

/// More stars are better, and then fewer ticks.
pub fn merit(code: &str) -> Option<(u8, Reverse<u32>)> {
    let played = Replay::<GameBox>::from_code(code).and_then(Replay::play).ok()?;
    let par = played.replay().setup().level.par()?;
    Some((stars::earned(played.game(), par), Reverse(played.game().ticks())))
}

fn key(stage: Stage) -> String {
    format!("{RESULT}{}", stage.file())
}

pub fn stars_of(stage: Stage) -> u8 {
    storage::load(&key(stage), merit).map_or(0, |(stars, _)| stars)
}

pub fn total() -> u32 {
    Stage::all().map(|stage| u32::from(stars_of(stage))).sum()
}

/// Takes note of a game that has ended, and keeps it if it is the stage's best win.
pub fn record(stage: Stage, code: &str) {
    let Some(result @ (stars, _)) = merit(code) else { return };
    if stars < stars::MOST {
        let miss = format!("{} {}", stage.file(), misses(stage).saturating_add(1));
        storage::save(
            MISSES,
            &merge_misses(&storage::load_text(MISSES).unwrap_or_default(), &miss),
        );
    }
    if stars > 0 {
        if storage::load(&key(stage), merit) < Some(result) {
            storage::save(&key(stage), code);
            storage::ask_to_keep();
        }
        go_to(stage.next().unwrap_or(stage));
    }
}

pub fn misses(stage: Stage) -> u32 {
    let stored = storage::load_text(MISSES).unwrap_or_default();
    counts(&stored).find(|&(file, _)| file == stage.file()).map_or(0, |(_, count)| count)
}

/// One list of misses, with each stage's higher count.
pub fn merge_misses(one: &str, other: &str) -> String {
    let mut highest = BTreeMap::new();
    for (file, count) in counts(one).chain(counts(other)) {
        let known = highest.entry(file).or_insert(0);
        *known = count.max(*known);
    }
    highest.iter().map(|(file, count)| format!("{file} {count}")).collect::<Vec<_>>().join("\n")
}

fn counts(misses: &str) -> impl Iterator<Item = (&str, u32)> {
    misses.lines().filter_map(|line| {
        let (file, count) = line.split_once(' ')?;
        Some((file, count.parse().ok()?))
    })
}

/// The stage that was last opened, or the one after the last win.
pub fn place() -> Stage {
    let file = storage::load_text(PLACE).unwrap_or_default();
    Stage::all().find(|stage| stage.file() == file).unwrap_or(Stage::FIRST)
}

pub fn go_to(stage: Stage) {
    storage::save(PLACE, stage.file());
}
