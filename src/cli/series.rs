//! `--games N`: the same game over many seeds, on every core.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::Value;

use super::failure::wrong_call;
use super::{Failure, output};

pub const MOST_GAMES: i64 = 1_000_000;
/// Results are printed, in order, after this many games.
const BATCH: usize = 128;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// Play this many seeds, from --seed on, and print a summary
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_GAMES), conflicts_with = "show_tick")]
    pub games: Option<u32>,
    /// Before the summary, print each game's result and its seed
    #[arg(long, requires = "games")]
    each: bool,
}

impl Options {
    /// Plays each seed from `first` on. `play` returns what to keep of a game, and its report.
    pub fn play<T: Send>(
        &self,
        first: u32,
        play: impl Fn(u32) -> Result<(T, Value), Failure> + Sync,
    ) -> Result<Vec<T>, Failure> {
        let play = |seed| {
            let (kept, mut report) = play(seed)?;
            report["seed"] = seed.into();
            Ok((kept, self.each.then(|| report.to_string())))
        };
        over_seeds(first, self.games.unwrap_or(1), play)
    }
}

/// Plays `count` seeds from `first` on. `play` returns what to keep of one, and any line to print.
pub fn over_seeds<T: Send>(
    first: u32,
    count: u32,
    play: impl Fn(u32) -> Result<(T, Option<String>), Failure> + Sync,
) -> Result<Vec<T>, Failure> {
    let Some(last) = first.checked_add(count - 1) else {
        wrong_call(format!("{count} games from seed {first} go past the last seed, {}", u32::MAX))
    };
    let seeds: Vec<_> = (first..=last).collect();
    // It draws itself only where standard error is a terminal.
    let bar = ProgressBar::new(count.into()).with_finish(indicatif::ProgressFinish::AndClear);
    bar.tick();
    let mut all = Vec::new();
    for batch in seeds.chunks(BATCH) {
        // After a fault only earlier games go on, so the fault that is named is the first.
        let first_fault = AtomicUsize::new(usize::MAX);
        let played = batch.par_iter().enumerate().with_max_len(1).map(|(index, &seed)| {
            let game = (index < first_fault.load(Relaxed)).then(|| play(seed))?;
            bar.inc(1);
            Some(game.inspect_err(|_| _ = first_fault.fetch_min(index, Relaxed)))
        });
        for game in played.flatten().collect::<Vec<_>>() {
            let (kept, line) = game?;
            all.push(kept);
            if let Some(line) = line {
                bar.suspend(|| output::result(&line))?;
            }
        }
    }
    Ok(all)
}
