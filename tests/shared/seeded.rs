//! Runs natively and in the browser, against one recorded answer.

use gamebox::engine::{Game, Random};
use gamebox::snake::{Direction, GameBox, Level, Setup, Size};

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_same_seeds_and_moves_give_the_same_games_everywhere() {
    let mut results = String::new();
    for seed in (0..40).chain([u32::MAX]) {
        let mut game = GameBox::new(&Setup::new(Level::open(Size::new(6, 5).unwrap()), seed));
        let mut player = Random::new(!seed);
        for _ in 0..500 {
            let safe: Vec<_> = game.safe_moves().collect();
            game.step(
                *safe.get(player.below(safe.len() as u32) as usize).unwrap_or(&Direction::Up),
            );
        }
        let picture = game.to_string().replace('\n', " ");
        results +=
            &format!("{picture}seed {seed}, score {}, ticks {}\n", game.score(), game.ticks());
    }
    assert_eq!(results, include_str!("../fixtures/seeded-games.txt"));
}
