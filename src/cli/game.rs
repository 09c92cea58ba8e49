//! The flags that choose a game.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::Failure;
use super::input::Input;
use crate::rules::snake::{Level, Modes, Setup, Size};

/// The values of a mode whose flag needs none.
const SWITCH: &str = "off | on";

#[derive(Args)]
#[command(next_help_heading = "Game (a mode flag overrides the level's setting)")]
pub struct Options {
    /// A level file, a shipped level such as 05-pillars, or - for standard input
    #[arg(long, value_name = "FILE|NAME", conflicts_with = "size")]
    pub level: Option<Input>,
    /// An open board, from 4x4 to 64x64 [default: 10x10]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Decides where food appears, from 0 to 4294967295 [default: the level's, or 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    #[command(flatten)]
    modes: ModeFlags,
}

/// A flag for each mode that the rules know, and the values that were given.
struct ModeFlags(Vec<(&'static str, String)>);

impl Args for ModeFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Modes::SPELLINGS.iter().zip(Modes::HELP).map(|(&(name, values), help)| {
            let check =
                move |value: &str| Modes::default().set(name, value).map(|()| value.to_owned());
            let flag = Arg::new(name).long(name).value_name(values).value_parser(check).help(help);
            if values == SWITCH { flag.num_args(0..=1).default_missing_value("on") } else { flag }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ModeFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |&(name, _)| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(Modes::SPELLINGS.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

impl Options {
    /// Whether they ask for nothing but a size and a seed, which is all that a duel has.
    pub fn suit_a_duel(&self) -> bool {
        self.level.is_none() && self.modes.0.is_empty()
    }

    pub fn setup(&self) -> Result<Setup, Failure> {
        let open = Level::open(self.size.unwrap_or(Size::CLASSIC));
        let level = self.level.as_ref().map_or(Ok(open), Input::level)?;
        let seed = self.seed.or(level.seed()).unwrap_or(0);
        let mut setup = Setup::new(level, seed);
        for (name, value) in &self.modes.0 {
            setup.modes.set(name, value).map_err(|error| Failure::new(name, error))?;
        }
        Ok(setup)
    }
}

/// Gives such a flag its value where the next word is something else, which the flag would take.
pub fn spell_out_switches(words: &mut [OsString]) {
    let switches = Modes::SPELLINGS.iter().filter(|&&(_, values)| values == SWITCH);
    for (name, values) in switches {
        let is_value =
            |word: &OsString| Modes::words(values).any(|it| word.eq_ignore_ascii_case(it));
        for next in 1..words.len() {
            if words[next - 1] == *format!("--{name}") && !is_value(&words[next]) {
                words[next - 1].push("=on");
            }
        }
    }
}
