//! What holds in every game.

use std::collections::HashSet;

use gamebox::engine::{Game, Recording, Replay, Status};
use gamebox::snake::{Direction, GameBox, Level, Modes, Portals, Setup, Size};
use proptest::prelude::*;

use crate::drawing::{level, seeded_cases};

fn setups() -> impl Strategy<Value = Setup> {
    let open = (4..9_u8, 4..9_u8)
        .prop_map(|(width, height)| Level::open(Size::new(width, height).unwrap()));
    let walled = Just(level("", "..p..x. .x...xx ....... xx.x..."));
    let capped = Just(level("max-length: 4", "c... .x.. ...."));
    let modes = proptest::collection::vec(0..6_usize, Modes::SPELLINGS.len());
    (prop_oneof![open, walled, capped], modes, any::<u32>()).prop_map(|(level, choices, seed)| {
        let mut setup = Setup::new(level, seed);
        for ((name, values), choice) in Modes::SPELLINGS.iter().zip(choices) {
            setup.modes.set(name, values.split(" | ").cycle().nth(choice).unwrap()).unwrap();
        }
        setup
    })
}

/// Mostly a move that survives, so that snakes grow long.
fn choose(game: &GameBox, whim: usize) -> Direction {
    let safe: Vec<_> = game.safe_moves().collect();
    if whim < 4 || safe.is_empty() { Direction::ALL[whim % 4] } else { safe[whim % safe.len()] }
}

fn whims() -> impl Strategy<Value = Vec<usize>> {
    proptest::collection::vec(0..600_usize, 0..400)
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_body_is_one_line_and_food_is_never_on_it(setup in setups(), whims in whims()) {
        let mut game = GameBox::new(&setup);
        for whim in whims {
            game.step(choose(&game, whim));
            let nodes: Vec<_> = game.snake().nodes().collect();
            let body: HashSet<_> = nodes.iter().map(|node| node.cell).collect();
            prop_assert_eq!(body.len(), nodes.len());
            prop_assert_eq!(&body, &game.snake().cells().iter().collect());
            for pair in nodes.windows(2) {
                let is_joined = game.board().next(pair[1].cell, pair[0].entered) == Some(pair[0].cell);
                prop_assert!(is_joined || setup.modes.portals == Portals::On);
            }
            for food in game.food().cells().iter() {
                prop_assert!(!body.contains(&food) && game.board().reachable().contains(food));
            }
            prop_assert_eq!(game.food().cells().is_empty(), game.status() == Status::Won);
        }
    }

    #[test]
    fn a_code_gives_the_same_game_again(setup in setups(), whims in whims()) {
        let mut recording = Recording::<GameBox>::new(setup);
        for whim in whims {
            recording.step(choose(recording.game(), whim));
        }
        let again = Replay::from_code(&recording.replay().to_code()).and_then(Replay::play);
        prop_assert_eq!(again, Ok(recording));
    }
}
