//! Prints a puzzle's `par` and its shortest solution.
//!
//! `cargo run --release --no-default-features --example solve -- FILE`

#[path = "../tests/rules/solver.rs"]
mod solver;

use std::error::Error;
use std::{env, fs};

use gamebox::snake::{Level, Setup, write_moves};

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("name a level file")?;
    let level = Level::from_bytes(&fs::read(file)?).map_err(|error| error.to_string())?;
    let moves = solver::solve(&Setup::new(level.clone(), level.seed().unwrap_or(0)))?;
    println!("par: {} {}", moves.len(), (moves.len() * 7).div_ceil(5));
    println!("{}", write_moves(moves.into_iter()));
    Ok(())
}
