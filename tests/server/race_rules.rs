//! A runner's log, as the page, the server and the projector all play it.

use gamebox::engine::{Game, Random, Status};
use gamebox::rules::race::{Best, Runner};
use gamebox::rules::referee::Foul;
use gamebox::snake::{Direction, Greedy, Level, Pilot, Setup, Size, write_moves};

/// Food at the first and the third tick straight on, and the wall at the fifth.
fn corridor() -> Runner {
    let level = "food: 3,1 5,1 0,0\n.......\nssc....\n.......\n".parse().unwrap();
    Runner::new(Setup::new(level, 1))
}

#[test]
fn the_best_game_counts_and_of_equal_scores_the_quicker() {
    let mut runner = corridor();
    runner.extend("RURDRR/RRRRR/RU");
    assert_eq!(runner.best(), Best { score: 2, ticks: 3 });
    assert_eq!(write_moves(runner.best_game().replay().moves()), "RRRRR");
    let all = [(2, 9), (2, 3), (2, 3), (1, 1)].map(|(score, ticks)| Best { score, ticks });
    assert_eq!(all.map(|best| best.rank_among(all)), [3, 1, 1, 4]);
}

#[test]
fn a_foul_is_named_and_is_not_played() {
    for (from, letters, elapsed_ms, foul, log) in [
        (0, "RRRRRR", 9000, Foul::AfterEnd(5), "RRRRR"),
        (1, "R", 9000, Foul::Malformed, ""),
        (0, "R//", 9000, Foul::Malformed, "R/"),
        (0, "R R", 9000, Foul::Malformed, "R"),
        (0, "R蛇", 9000, Foul::Malformed, "R"),
        (0, "R", -2000, Foul::TooSoon, ""),
        // The time of the earlier games counts too.
        (0, "RRRRR/RRRRR/RR", 0, Foul::TooSoon, "RRRRR/RRRRR/R"),
    ] {
        let mut runner = corridor();
        assert_eq!((runner.receive(from, letters, elapsed_ms), runner.log()), (Err(foul), log));
    }
}

#[test]
fn however_a_log_is_cut_up_and_repeated_it_gives_the_same_race() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut setup = Setup::new(Level::open(Size::CLASSIC), seed);
        setup.modes = setup.modes.surprise(seed);
        let (mut page, mut server) = (Runner::new(setup.clone()), Runner::new(setup));
        let mut top_score = 0;
        for _ in 0..300 {
            let game = page.recording().game();
            let chosen = match random.below(20) {
                0 => Direction::ALL[random.below(4) as usize],
                _ => Greedy.steer(game),
            };
            let is_over = game.status() != Status::Running;
            page.extend(&if is_over { "/".into() } else { write_moves([chosen].into_iter()) });
            top_score = top_score.max(page.recording().game().score());
        }
        while server.log().len() < page.log().len() {
            let from = random.below(server.log().len() as u32 + 1) as usize;
            let to = page.log().len().min(server.log().len() + random.below(30) as usize);
            server.receive(from, &page.log()[from..to], 600_000).unwrap();
        }
        assert_eq!((server.recording(), server.best()), (page.recording(), page.best()));
        assert_eq!([server.best().score, server.best_game().game().score()], [top_score; 2]);
    }
}
