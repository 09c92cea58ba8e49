//! The pilots' steps and times, and what a bot that is a program costs, through the `gamebox` program.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

/// Answers at once, and turns in a small square.
const IDLE_BOT: &str =
    "while read -r _; do echo R; read -r _; echo D; read -r _; echo L; read -r _; echo U; done";
const IDLE_TICKS: u32 = 100_000;

/// What it prints, and the seconds that it takes.
fn bot(flags: &str, more: &[&str]) -> (Value, f64) {
    let began = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamebox"));
    let output = command.arg("bot").args(flags.split(' ')).args(more).output().unwrap();
    (serde_json::from_slice(&output.stdout).unwrap(), began.elapsed().as_secs_f64())
}

fn main() {
    println!(
        "| Pilot | Board | Won | Mean steps | Mean score | Seed 1000 alone |\n| --- | --- | --- | --- | --- | --- |"
    );
    for pilot in ["swift", "safe", "greedy"] {
        for (size, games) in [("10x10", 1000), ("30x30", 200)] {
            let flags = format!("--pilot {pilot} --size {size} --seed 1000");
            let ((all, _), (_, seconds)) =
                (bot(&format!("{flags} --games {games}"), &[]), bot(&flags, &[]));
            let [steps, error, score] =
                ["mean_ticks", "ticks_error", "mean_score"].map(|name| all[name].as_f64().unwrap());
            println!(
                "| {pilot} | {size} | {} of {games} | {steps:.0} ± {error:.0} | {score:.0} | {seconds:.2} s |",
                all["won"]
            );
        }
    }
    let (game, seconds) = bot(&format!("--max-ticks {IDLE_TICKS} -- sh -c"), &[IDLE_BOT]);
    assert_eq!(game["ticks"], IDLE_TICKS);
    println!(
        "\nA tick on 10x10 with a shell script as the bot: {:.3} ms (target: under 0.2)",
        seconds * 1e3 / f64::from(IDLE_TICKS)
    );
}
