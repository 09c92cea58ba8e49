//! A bot that is a program of its own: it is sent a line, and answers with a line.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;

use super::pipes::{Heard, Pipes};
use super::process::Process;
use super::{Failure, entrant};
use crate::rules::engine::decode;
use crate::rules::snake::{Direction, read_moves};

/// A longer answer is a flood.
const LONGEST_ANSWER: usize = 1024;
/// How much of what it said a message repeats.
const LONGEST_QUOTE: usize = 60;
/// After the game, or a fault, its input is closed, and it has this long for its last words.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(1);
const USE_STANDARD_ERROR: &str = "Its own messages belong on standard error";

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The seconds that a program has for a move; the first includes its start
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    move_time: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

pub struct ExternalBot {
    /// The command, and the seed to play it again with.
    name: String,
    process: Process,
    pipes: Pipes,
    move_time: Duration,
}

impl ExternalBot {
    pub fn start(command: &[OsString], options: &Options, game: &str) -> Result<Self, Failure> {
        let name = command.join(" ".as_ref()).display().to_string();
        let (program, arguments) =
            command.split_first().ok_or(Failure::new("bot", "no program"))?;
        let (process, pipes) = Process::start(program, arguments).map_err(|error| {
            Failure::new(
                program.display(),
                format!("cannot be started: {error}{}", advice(program, arguments)),
            )
        })?;
        let name = format!("{name} ({game})");
        Ok(Self { name, process, pipes, move_time: options.move_time })
    }

    /// Its move, once it has been shown the game at `tick`.
    pub fn ask(&mut self, sight: String, tick: u32) -> Result<Direction, Failure> {
        let deadline = Instant::now() + self.move_time;
        self.pipes.tell(&(sight + "\n"), deadline);
        self.answer(deadline).map_err(|fault| self.fault(tick, fault))
    }

    fn fault(&self, tick: u32, fault: String) -> Failure {
        Failure::new(&self.name, format!("at tick {tick} it {fault}"))
    }

    fn answer(&mut self, deadline: Instant) -> Result<Direction, String> {
        let mut said = Vec::new();
        while !said.contains(&b'\n') {
            if said.len() >= LONGEST_ANSWER {
                return Err(format!("flooded its output with {}", quote(&said)));
            }
            match self.pipes.listen(&mut said, deadline) {
                Heard::More => {}
                Heard::Nothing => return Err(self.silence(&said)),
                Heard::End => return Err(self.departure(&said)),
            }
        }
        let text = decode(&said);
        let (line, rest) = text.split_once('\n').unwrap_or_default();
        match read_moves(line).as_deref() {
            Ok(&[direction]) if rest.is_empty() => Ok(direction),
            Ok([_]) => Err(surplus(&said)),
            _ => Err(format!(
                "answered {}, which is not U, D, L or R. {USE_STANDARD_ERROR}",
                quote(line.trim_end().as_bytes())
            )),
        }
    }

    fn silence(&mut self, said: &[u8]) -> String {
        let seconds = self.move_time.as_secs_f64();
        match said {
            // Something that it started keeps its output open.
            _ if self.process.status().is_some() => self.departure(said),
            [] => format!(
                "gave no answer in {seconds} s. Does it flush its output? --move-time allows longer"
            ),
            _ => format!("wrote {} and did not end the line in {seconds} s", quote(said)),
        }
    }

    fn departure(&mut self, said: &[u8]) -> String {
        // Its output closes a moment before it has ended.
        let (status, _) = self.linger();
        let how = status.map_or("closed its output".into(), |status| format!("ended ({status})"));
        match said {
            [] => format!("{how} without an answer"),
            _ => format!("wrote {} and {how} before the end of the line", quote(said)),
        }
    }

    /// Waits a moment for it to end. Returns how it did, and the first of what it wrote meanwhile.
    fn linger(&mut self) -> (Option<ExitStatus>, Vec<u8>) {
        let (began, mut said) = (Instant::now(), Vec::new());
        loop {
            let status = self.process.status();
            let heard = self.pipes.listen(&mut said, Instant::now() + GLANCE);
            said.truncate(LONGEST_ANSWER);
            if status.is_some() || began.elapsed() > EXIT_TIMEOUT {
                return (status, said);
            }
            if heard == Heard::End {
                thread::sleep(GLANCE);
            }
        }
    }

    /// Ends a game of this many ticks. A move that is left over shows that its answers were out of step.
    pub fn dismiss(mut self, ticks: u32) -> Result<(), Failure> {
        self.pipes.close_input();
        let (_, unasked) = self.linger();
        match read_moves(&decode(&unasked)) {
            Ok(moves) if !moves.is_empty() => Err(self.fault(ticks, surplus(&unasked))),
            _ => Ok(()),
        }
    }
}

impl Drop for ExternalBot {
    fn drop(&mut self) {
        // It may be about to say what went wrong.
        if self.pipes.close_input() {
            self.linger();
        }
    }
}

fn surplus(said: &[u8]) -> String {
    format!("wrote more than one line: {}. {USE_STANDARD_ERROR}", quote(said))
}

fn advice(program: &OsString, arguments: &[OsString]) -> String {
    let name = program.display();
    if Path::new(program).is_file() {
        format!(". Name what runs it, as in: python3 {name}")
    } else if name.to_string().contains(' ') {
        ". After --, write the command without quotes".into()
    } else if arguments.is_empty() {
        format!(". {}", entrant::names())
    } else {
        String::new()
    }
}

fn quote(said: &[u8]) -> String {
    let text = String::from_utf8_lossy(said);
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}
