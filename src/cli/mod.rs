//! The `gamebox` program. Each command is one file, and returns what to print.

mod announce;
mod backup;
mod bot;
mod compare;
mod comparison;
mod css;
mod database;
mod duel;
mod duellist;
mod entrant;
mod entries;
mod external;
mod failure;
mod figures;
mod flight;
mod game;
mod input;
mod level;
mod output;
mod pipes;
mod process;
mod report;
mod run;
mod series;
mod serve;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Snake from the command line
#[derive(Parser)]
#[command(name = "gamebox", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  gamebox level check my-level.txt
  echo RRUULL | gamebox run --seed 7 --moves -
  gamebox bot --size 20x20
  gamebox bot --games 100 -- python3 bot.py
  gamebox compare 'python3 bot.py' greedy
  gamebox serve --timezone Europe/Paris

Results go to standard output and messages to standard error.
Exit status: 0 done, 1 bad input, 2 wrong call.";

#[derive(Subcommand)]
enum Command {
    /// Work with level files
    #[command(subcommand)]
    Level(level::Command),
    /// Play a move log until it or the game ends
    Run(run::Command),
    /// Play a duel between bots, the computer, or two move logs
    Duel(duel::Command),
    /// Play a replay again, to find its true result
    Verify(verify::Command),
    /// Let a built-in pilot, or a program of your own, play
    Bot(bot::Command),
    /// Play pilots and programs on the same seeds, and say which is better
    Compare(compare::Command),
    /// Compile a small level into a game that needs no script
    Css(css::Command),
    /// Serve the site, the daily challenge, groups' races and duels' rooms
    Serve(serve::Command),
    /// List or remove the daily challenge's entries
    #[command(subcommand)]
    Entries(entries::Command),
    /// Copy the daily challenge's SQLite database, even while it is served
    Backup(backup::Command),
}

/// Runs the command that the program was called with.
pub fn main() -> ExitCode {
    let one = |line| vec![line];
    let mut words: Vec<_> = std::env::args_os().collect();
    // Its entrants may follow a mode's flag directly.
    if words.get(1).is_some_and(|command| command == "compare") {
        game::spell_out_switches(&mut words);
    }
    let result = match Arguments::parse_from(words).command {
        Command::Level(command) => command.run().map(one),
        Command::Run(command) => command.run(),
        Command::Duel(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Bot(command) => command.run(),
        Command::Compare(command) => command.run(),
        Command::Css(command) => command.run().map(one),
        Command::Serve(command) => command.run().map(|()| Vec::new()),
        Command::Entries(command) => command.run(),
        Command::Backup(command) => command.run().map(one),
    };
    match result.and_then(|lines| lines.iter().try_for_each(|line| output::result(line))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::message(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}
