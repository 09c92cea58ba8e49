//! A level's goal, seed and par, and the stars that follow from them.

use gamebox::engine::{Game, Random, Status};
use gamebox::rules::stars;
use gamebox::snake::{Direction, Ending, GameBox, Level, Place, Problem, Setup};
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::drawing::{level, played, seeded_cases};

const ROWS: &str = "...... sscfff ......";

#[test]
fn reaching_the_goal_wins() {
    assert_eq!(played("goal: 2", ROWS, "R").status(), Status::Running);
    let won = played("goal: 2", ROWS, "RRR");
    assert_eq!((won.ending(), won.status(), won.ticks()), (Some(Ending::Goal), Status::Won, 2));
}

#[test]
fn stars_go_by_the_ticks_of_a_win() {
    let won = played("goal: 2", ROWS, "RR");
    assert_eq!([[2, 3], [1, 2], [1, 1]].map(|par| stars::earned(&won, par)), [3, 2, 1]);
    assert_eq!(stars::earned(&played("goal: 2", ROWS, "R"), [9, 9]), 0);
    assert_eq!(stars::earned(&played("goal: 2", ROWS, "UU"), [9, 9]), 0);
}

#[test]
fn they_are_read_as_people_type_them_and_survive_a_link() {
    let clean = level("goal: 12\nseed: 7\npar: 150 200", ROWS);
    assert_eq!((clean.goal(), clean.seed(), clean.par()), (Some(12), Some(7), Some([150, 200])));
    for par in ["150, 200", "200 150", "150/200", "150-200", "150;200 # steps"] {
        assert_eq!(level(&format!("par: {par}\nseed:7\n  goal : 12"), ROWS), clean, "{par}");
    }
    assert_eq!(Level::from_code(&clean.to_code()), Ok(clean));
}

#[test]
fn a_bad_value_says_what_is_expected() {
    for (line, expected) in [
        ("goal: 0", "1 … 9999"),
        ("goal: many", "1 … 9999"),
        ("seed: 4294967296", "0 … 4294967295"),
        ("par: 150", "two numbers"),
        ("par: 1 2 3", "two numbers"),
        ("dark: very", "off | on"),
    ] {
        let error = format!("{line}\n...\n.c.\n...").parse::<Level>().unwrap_err().to_string();
        assert!(error.contains(expected) && error.contains("line 1"), "{line}: {error}");
    }
}

#[test]
fn a_goal_past_the_room_or_the_food_is_named_and_the_level_still_plays() {
    const SEALED: &str = "..x. scx. ..x.";
    for (settings, rows, limit) in [
        ("", ROWS, 15),
        ("max-length: 18", ROWS, 15),
        ("", SEALED, 4),
        ("edges: wrap", SEALED, 7),
        ("food: 0,0 1,0", ROWS, 5),
        ("food: 0,0 1,0\nmax-length: 3", ROWS, 5),
        ("food: 3,1 0,0 4,1 5,2\nportals: on", "...... ssc... ......", 2),
    ] {
        let check = |goal| {
            let text = format!("goal: {goal}\n{settings}\n{}", rows.replace(' ', "\n"));
            let level: Level = text.parse().unwrap();
            let fault = level.check_goal(&text).err().map(|error| (error.place, error.problem));
            (fault, Setup::new(level, 1).goal_in_reach())
        };
        assert_eq!(check(limit), (None, Some(limit)), "{settings}");
        let problem = Problem::UnreachableGoal { goal: limit + 1, limit };
        let place = Some(Place { line: 1, column: 7 });
        assert_eq!(check(limit + 1), (Some((place, problem)), None), "{settings}");
    }
    let won = played("goal: 5\nfood: 3,1 4,1", "..... ssc.. .....", "RR");
    assert_eq!((won.ending(), won.score()), (Some(Ending::AllEaten), 2));
}

#[test]
fn a_snake_that_stops_growing_can_reach_any_goal() {
    assert_eq!(
        Setup::new(level("goal: 9999\nmax-length: 17", ROWS), 1).goal_in_reach(),
        Some(9999)
    );
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn no_game_passes_the_score_limit(
        modes in subsequence(vec!["portals: on", "foods: 3", "bricks: on", "poison: on", "max-length: 3"], 0..=3),
        food in "(food:( [0-3],[0-2]){1,6})?",
        rows in "[.f]{4} sc[.f]{2} \\.{4}( \\.{4}){0,3}",
        seed: u32,
    ) {
        let level = level(&format!("{}\n{food}\npeaceful: on", modes.join("\n")), &rows);
        let limit = level.score_limit(level.modes()).unwrap_or(u32::MAX);
        let mut game = GameBox::new(&Setup::new(level, seed));
        let mut random = Random::new(seed);
        for _ in 0..400 {
            game.step(Direction::ALL[random.below(4) as usize]);
        }
        prop_assert!(game.score() <= limit);
    }
}
