//! The program, run as people run it.

mod calls;
mod css;
mod level;
mod program;
mod replays;
