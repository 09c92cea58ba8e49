//! The program, run as people run it.

mod calls;
mod level;
mod program;
mod replays;
