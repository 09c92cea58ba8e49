//! Verifies the replay code on standard input for a moment, and prints how many ticks a second that played.
//! `make bench` builds it against this version and against a release.

use std::error::Error;
use std::hint::black_box;
use std::io::{read_to_string, stdin};
use std::time::{Duration, Instant};

use gamebox::engine::{Game, Replay};
use gamebox::snake::GameBox;

fn main() -> Result<(), Box<dyn Error>> {
    let code = read_to_string(stdin())?;
    let (began, mut ticks) = (Instant::now(), 0.0);
    while began.elapsed() < Duration::from_millis(100) {
        let played = Replay::<GameBox>::from_code(black_box(code.trim()))?.play()?;
        ticks += f64::from(played.game().ticks());
    }
    println!("{:.0}", ticks / began.elapsed().as_secs_f64());
    Ok(())
}
