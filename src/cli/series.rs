//! `--games N`: the same game over many seeds, on every core.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::Value;

use super::{Failure, output};

const MOST_GAMES: i64 = 1_000_000;
/// Results are printed, in order, after this many games.
const BATCH: usize = 128;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// Play this many seeds, from --seed on, and print a summary
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_GAMES))]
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
        let seeds: Vec<_> =
            (0..self.games.unwrap_or(1)).map(|more| first.wrapping_add(more)).collect();
        // It draws itself only where standard error is a terminal.
        let bar =
            ProgressBar::new(seeds.len() as u64).with_finish(indicatif::ProgressFinish::AndClear);
        bar.tick();
        let mut kept = Vec::new();
        for batch in seeds.chunks(BATCH) {
            // After a fault only earlier games go on, so the fault that is named is the first.
            let first_fault = AtomicUsize::new(usize::MAX);
            let played = batch.par_iter().enumerate().with_max_len(1).map(|(index, &seed)| {
                let game = (index < first_fault.load(Relaxed)).then(|| play(seed))?;
                bar.inc(1);
                Some(game.inspect_err(|_| _ = first_fault.fetch_min(index, Relaxed)))
            });
            let played: Vec<_> = played.flatten().collect();
            for (&seed, game) in batch.iter().zip(played) {
                let (outcome, mut report) = game?;
                kept.push(outcome);
                if self.each {
                    report["seed"] = seed.into();
                    bar.suspend(|| output::result(&report.to_string()))?;
                }
            }
        }
        Ok(kept)
    }
}

/// The mean and its standard error, to two decimals. One value has no error.
pub fn mean_and_error(values: impl Iterator<Item = u32>) -> (f64, Option<f64>) {
    let values: Vec<_> = values.map(f64::from).collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let spread: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let error = (values.len() > 1).then(|| (spread / (count - 1.0) / count).sqrt());
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    (rounded(mean), error.map(rounded))
}
