//! The standings that the page shows.

use gamebox::rules::daily::api::{DayState, Standings};

use crate::world::{DAY, World};

fn standings(world: &World, path: &str) -> Standings {
    serde_json::from_value(world.get(&format!("/api/daily/{path}")).body).unwrap()
}

#[test]
fn a_player_sees_the_leaders_their_neighbours_and_how_many_are_below() {
    let world = World::with_corridor();
    let attempts: Vec<_> = (0..18).map(|player| world.begin(player, "Sam")).collect();
    for (player, attempt) in attempts.iter().enumerate().take(17) {
        world.submit(attempt, if player < 15 { "RR" } else { "R" });
    }
    let own =
        |player: usize| standings(&world, &format!("{DAY}/standings/{}", attempts[player].attempt));
    let ranks = |standings: &Standings| {
        standings.entries.iter().map(|line| line.entry.rank).collect::<Vec<_>>()
    };

    let fifteenth = own(14);
    assert_eq!(ranks(&fifteenth), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 15, 16, 17]);
    assert_eq!((fifteenth.players, fifteenth.below), (17, Some(2)));
    let yours: Vec<_> = fifteenth.entries.iter().filter(|line| line.you).collect();
    assert_eq!((yours.len(), yours[0].entry.rank, yours[0].tag.len()), (1, 15, 4));
    assert!(fifteenth.entries.iter().all(|line| line.entry.replay.is_none()));
    assert_eq!(ranks(&own(0)), Vec::from_iter(1..=10));
    assert_eq!(own(17), standings(&world, &format!("{DAY}/standings")));
    assert_eq!(own(17), standings(&world, &format!("{DAY}/standings/%00")));
}

#[test]
fn each_day_says_what_it_is() {
    let world = World::with_corridor();
    world.submit(&world.begin(1, "A"), "RR");
    let state = |day: &str| {
        let Standings { state, has_board, minutes_left, .. } =
            standings(&world, &format!("{day}/standings"));
        (state, has_board, minutes_left)
    };
    assert_eq!(state(DAY), (DayState::Open, true, None));
    assert_eq!(state("2031-03-11"), (DayState::Future, false, None));
    assert_eq!(state("2031-03-09"), (DayState::Final, false, None));
    world.set_time("2031-03-11T00:03:30Z");
    assert_eq!(state(DAY), (DayState::Grace, true, Some(12)));
    world.set_time("2031-03-11T00:15:00Z");
    assert_eq!(state(DAY), (DayState::Final, true, None));
    assert!(standings(&world, &format!("{DAY}/standings")).entries[0].entry.replay.is_some());
}
