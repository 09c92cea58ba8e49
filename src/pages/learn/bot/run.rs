//! Plays a visitor's bot on each seed. The rules run here, and only `steer` runs in the sandbox.

use leptos::prelude::*;

use super::lookalikes::lookalike_in;
use crate::browser::sandbox::{Kind, Sandbox, Worker};
use crate::rules::bot::{SEEDS, Trial, sight};
use crate::rules::engine::{Game, Status};
use crate::rules::snake::{Direction, Greedy, Safe, read_moves};
use crate::text::{self, fill, say};

/// In characters.
const LONGEST_CODE: usize = 100_000;
/// How long the code may take to load, and for each move.
const PATIENCE_MS: u32 = 2000;
/// Of the console's lines, this many are kept from the start, and as many from the end.
const KEPT_LINES: usize = 50;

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
    pub shown: RwSignal<Option<Shown>>,
    pub log: RwSignal<Vec<String>>,
}

/// The game in the viewer.
#[derive(Clone)]
pub struct Shown {
    pub seed: u32,
    pub trial: Trial,
    /// Whether it opens at its end, or plays from its start.
    pub at_end: bool,
}

impl Findings {
    pub fn clear(self) {
        self.played.write().clear();
        self.log.write().clear();
        self.shown.set(None);
    }

    /// A game that was not won opens where it went wrong.
    pub fn show(self, Played { seed, trial, .. }: &Played) {
        let at_end = trial.game().status() != Status::Won;
        self.shown.set(Some(Shown { seed: *seed, trial: trial.clone(), at_end }));
    }

    fn note(self, line: String) {
        let mut log = self.log.write();
        log.push(line);
        if log.len() > 2 * KEPT_LINES + 1 {
            log.remove(KEPT_LINES);
            log[KEPT_LINES] = "…".into();
        }
    }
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
            findings.shown.set(Some(Shown {
                seed,
                trial: trial.clone(),
                at_end: outcome.is_err(),
            }));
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
        let findings = self.findings;
        let reply = self.worker.ask(question, PATIENCE_MS, |line| findings.note(line)).await;
        let reply = reply.ok_or_else(|| fill(text::TOO_SLOW, &[&(PATIENCE_MS / 1000)]))?;
        match reply.kind {
            Kind::Answer | Kind::Log => Ok(reply.text),
            Kind::NoSteer => Err(say(text::NO_STEER).into()),
            Kind::Error if reply.line == 0 => Err(reply.text),
            Kind::Error => {
                // A missing `}` is noticed only after the last line.
                let line = reply.line.min(self.code.trim_end().lines().count());
                let source = self.code.lines().nth(line.saturating_sub(1)).unwrap_or_default();
                let advice = lookalike_in(source).map(|(found, meant)| {
                    let number = format!("U+{:04X}", u32::from(found));
                    let words =
                        if meant.is_empty() { text::UNSEEN_CHARACTER } else { text::LOOKALIKE };
                    format!(". {}", fill(words, &[&number, &found, &meant]))
                });
                Err(fill(text::ON_LINE, &[&line, &(reply.text + &advice.unwrap_or_default())]))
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
