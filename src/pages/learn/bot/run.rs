//! Plays a visitor's bot on each seed. The rules run here, and only `steer` runs in the sandbox.

use leptos::prelude::*;

use crate::browser::sandbox::{Kind, Sandbox, Worker};
use crate::rules::bot::{SEEDS, Trial, sight};
use crate::rules::engine::Game;
use crate::rules::snake::{Direction, Greedy, Safe, read_moves};
use crate::text::{self, fill, say};

/// In characters.
const LONGEST_CODE: usize = 100_000;
/// How long the code may take to load, and for each move.
const PATIENCE_MS: u32 = 2000;
/// The lines of `console.log` that are kept.
const LONGEST_LOG: usize = 100;

/// One seed's game, and what the built-in pilots score on that seed.
pub struct Played {
    pub seed: u32,
    pub trial: Trial,
    pub greedy: u32,
    pub safe: u32,
}

/// What a run has found so far.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    pub played: RwSignal<Vec<Played>>,
    /// The game in the viewer, and its seed.
    pub shown: RwSignal<Option<(u32, Trial)>>,
    pub log: RwSignal<Vec<String>>,
}

/// An error is in words for the bot's author.
pub async fn run(code: &str, findings: Findings) -> Result<(), String> {
    if code.chars().count() > LONGEST_CODE {
        return Err(fill(text::FIELD_TOO_LONG, &[&LONGEST_CODE]));
    }
    let sandbox = Sandbox::open().await.ok_or(say(text::NO_SANDBOX))?;
    for seed in SEEDS {
        // A new worker for each game, so that nothing which the bot remembers carries over.
        let worker = sandbox.worker().await.ok_or(say(text::NO_SANDBOX))?;
        let mut bot = Bot { worker, code, findings };
        bot.ask(code).await?;
        let mut trial = Trial::new(seed);
        let outcome = bot.play(&mut trial).await;
        if seed == *SEEDS.start() || outcome.is_err() {
            findings.shown.set(Some((seed, trial.clone())));
        }
        outcome.map_err(|cause| fill(text::AT_TICK, &[&cause, &seed, &trial.game().ticks()]))?;
        let (greedy, safe) = (Trial::score_of(seed, |_| Greedy), Trial::score_of(seed, Safe::new));
        findings.played.write().push(Played { seed, trial, greedy, safe });
    }
    Ok(())
}

struct Bot<'a> {
    worker: Worker,
    code: &'a str,
    findings: Findings,
}

impl Bot<'_> {
    async fn play(&mut self, trial: &mut Trial) -> Result<(), String> {
        while trial.goes_on() {
            let answer = self.ask(&sight(trial.game())).await?;
            trial.step(direction(&answer).ok_or_else(|| fill(text::NOT_A_MOVE, &[&answer]))?);
        }
        Ok(())
    }

    async fn ask(&mut self, question: &str) -> Result<String, String> {
        let reply = self.worker.ask(question, PATIENCE_MS).await;
        let reply = reply.ok_or_else(|| fill(text::TOO_SLOW, &[&(PATIENCE_MS / 1000)]))?;
        let space = LONGEST_LOG.saturating_sub(self.findings.log.read_untracked().len());
        if space > 0 && !reply.log.is_empty() {
            self.findings.log.write().extend(reply.log.into_iter().take(space));
        }
        match reply.kind {
            Kind::Answer => Ok(reply.text),
            Kind::NoSteer => Err(say(text::NO_STEER).into()),
            Kind::Error if reply.line == 0 => Err(reply.text),
            Kind::Error => {
                // A missing `}` is noticed only after the last line.
                let line = reply.line.min(self.code.trim_end().lines().count());
                Err(fill(text::ON_LINE, &[&line, &reply.text]))
            }
        }
    }
}

fn direction(answer: &str) -> Option<Direction> {
    match read_moves(answer).ok()?[..] {
        [only] => Some(only),
        _ => None,
    }
}
