//! What `make bench` measures. It ends with a table of the figures beside their targets.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use criterion::Criterion;
use gamebox::engine::{Game, MAX_TICKS, Recording, Replay, Status, Timeline};
use gamebox::snake::{Direction, GameBox, Level, Safe, Setup, Size, fly};

const RESULTS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/criterion");

fn open(side: u8, seed: u32) -> Setup {
    Setup::new(Level::open(Size::new(side, side).unwrap()), seed)
}

fn safe_flight(setup: Setup, tick_limit: u32) -> Recording<GameBox> {
    let mut pilot = Safe::new(&GameBox::new(&setup));
    fly(setup, &mut pilot, tick_limit)
}

/// One fixed cycle round 64×64, so that snakes of any length make the same moves.
fn sweep(game: &GameBox) -> Direction {
    let head = game.snake().head().cell;
    match (head.column, head.row) {
        (0, 1..) => Direction::Up,
        (63, row) if row % 2 == 0 => Direction::Down,
        (_, row) if row % 2 == 0 => Direction::Right,
        (1, ..63) => Direction::Down,
        _ => Direction::Left,
    }
}

fn lap(criterion: &mut Criterion, length: usize) {
    let level = format!("max-length: {length}\n{}", open(64, 0).level).parse().unwrap();
    let mut game = GameBox::new(&Setup::new(level, 0));
    while game.snake().length() < length {
        game.step(sweep(&game));
    }
    let record = |_| {
        let direction = sweep(&game);
        game.step(direction);
        direction
    };
    let moves: Vec<_> = (0..64 * 64).map(record).collect();
    criterion.bench_function(&format!("lap-{length}"), |bencher| {
        bencher.iter(|| moves.iter().for_each(|&way| _ = black_box(game.step(way))));
    });
    assert_eq!((game.status(), game.snake().length()), (Status::Running, length));
}

/// The median of a benchmark's last run, in seconds.
fn seconds(name: &str) -> f64 {
    let file = std::fs::read(format!("{RESULTS}/{name}/new/estimates.json")).unwrap_or_default();
    let estimates: serde_json::Value = serde_json::from_slice(&file).unwrap_or_default();
    estimates["median"]["point_estimate"].as_f64().unwrap_or(f64::NAN) / 1e9
}

fn row(measure: &str, figure: &str, target: &str) {
    println!("| {measure:<40} | {figure:<38} | {target:<14} |");
}

fn main() {
    let mut criterion = Criterion::default()
        .output_directory(Path::new(RESULTS))
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();

    let verified = [10, 30].map(|side| {
        let flight = safe_flight(open(side, 0), MAX_TICKS);
        let code = flight.replay().to_code();
        criterion.bench_function(&format!("verify-{side}"), |bencher| {
            bencher.iter(|| Replay::<GameBox>::from_code(black_box(&code)).unwrap().play());
        });
        (side, f64::from(flight.game().ticks()))
    });
    lap(&mut criterion, 3);
    lap(&mut criterion, 1000);
    let timeline = Timeline::new(safe_flight(open(64, 0), 100_000).replay().clone()).unwrap();
    // The tick before a snapshot is the furthest from one.
    criterion
        .bench_function("seek", |bencher| bencher.iter(|| timeline.game_at(black_box(99_839))));

    row("Measure", "Figure", "Target");
    row("---", "---", "---");
    for (side, ticks) in verified {
        let rate = ticks / seconds(&format!("verify-{side}")) / 1e6;
        let measure = format!("Verify a won {side}x{side} game");
        row(&measure, &format!("{rate:.1} million ticks a second"), "20 or more");
    }
    let ratio = seconds("lap-1000") / seconds("lap-3");
    row("Tick at length 1,000 against length 3", &format!("{ratio:.2} times"), "1.2 or less");
    row("Seek in a 100,000-tick game", &format!("{:.3} ms", seconds("seek") * 1e3), "under 50");
}
