//! `gamebox level`.

use clap::Subcommand;
use serde_json::json;

use super::Failure;
use super::input::Input;
use crate::rules::snake::{Level, Modes};

const FORMAT: &str = "\
A level is optional `key: value` lines, then a drawing of 3x3 to 64x64 cells:

  name: Corridor      x  wall, as is #
  xxxxxxx             .  free cell
  .ssc..f             p  start of a snake 3 long, or
  ...x...             c  head and s body, drawn out
  xxxxxxx             f  food

Settings: name, food, max-length, goal, seed, par";

fn format_help() -> String {
    let modes: Vec<_> = Modes::SPELLINGS.iter().map(|&(name, _)| name).collect();
    format!("{FORMAT}.\nModes: {}.", modes.join(", "))
}

#[derive(Subcommand)]
pub enum Command {
    /// Check a level file: describe it, or name the line, column and cause of its first error
    #[command(after_help = format_help())]
    Check {
        /// The level file, or - for standard input
        file: Input,
        /// Print {"width","height","walls","free","start":[column,row]}
        #[arg(long)]
        json: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        let Self::Check { file, json } = self;
        let (level, text) = file.level_and_text()?;
        level.check_goal(&text).map_err(|error| Failure::new(&file, error))?;
        Ok(describe(&level, json))
    }
}

fn describe(level: &Level, as_json: bool) -> String {
    let (size, start) = (level.size(), level.start());
    let (width, height, walls) = (size.width(), size.height(), level.walls().len() as usize);
    let free = size.area() - walls;
    if as_json {
        let start = [start.column, start.row];
        json!({ "width": width, "height": height, "walls": walls, "free": free, "start": start })
            .to_string()
    } else {
        let name = if level.name().is_empty() { "Level" } else { level.name() };
        format!("{name}: {size}, walls {walls}, free cells {free}, start at {start}")
    }
}
