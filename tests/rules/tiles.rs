//! Don't Tap the White Tile.

use gamebox::engine::{CodeError, Game, Recording, Replay, Status};
use gamebox::snake::GameBox;
use gamebox::tiles::{COLUMNS, Ending, Event, Mode, Move, ROW, Setup, Tiles};
use proptest::prelude::*;

use crate::drawing::seeded_cases;

fn new(mode: Mode) -> Tiles {
    Tiles::new(&Setup::new(mode, 7))
}

/// A tap `aside` columns from a row's black tile, or a wait if there is no such row.
fn aim(game: &Tiles, number: u32, aside: u8) -> Move {
    let row = game.rows().find(|row| row.number == number);
    row.map_or(Move::Wait, |row| game.tap_at(number, (row.black + aside) % COLUMNS))
}

fn tap(game: &mut Tiles, number: u32, aside: u8) -> Event {
    game.step(aim(game, number, aside))
}

fn wait(game: &mut Tiles, ticks: u32) {
    for _ in 0..ticks {
        game.step(Move::Wait);
    }
}

fn reach(game: &mut Tiles, score: u32) {
    while game.score() < score {
        assert_eq!(game.status(), Status::Running);
        tap(game, game.score(), 0);
    }
}

fn travelled(game: &Tiles) -> u64 {
    u64::from(game.rows().next().unwrap().number) * u64::from(ROW) + u64::from(game.slid())
}

#[test]
fn every_mode_waits_for_the_first_hit() {
    for &mode in Mode::ALL {
        let mut game = new(mode);
        wait(&mut game, 40_000);
        assert_eq!((travelled(&game), game.elapsed(), game.tick_ms()), (0, 0, None));
        assert_eq!(tap(&mut game, 0, 0), Event::Hit);
        assert_eq!((game.score(), game.elapsed(), game.tick_ms()), (1, 1, Some(1)));
    }
}

#[test]
fn a_white_tile_in_any_row_ends_the_game() {
    for (&mode, row) in Mode::ALL.iter().flat_map(|mode| (0..5).map(move |row| (mode, row))) {
        let mut game = new(mode);
        reach(&mut game, 1);
        let column = (game.rows().nth(row as usize).unwrap().black + 1) % COLUMNS;
        assert_eq!(tap(&mut game, row, 1), Event::Mistake);
        assert_eq!(game.ending(), Some(Ending::White { row, column }));
        assert_eq!((game.status(), game.score()), (Status::Over, 1));
    }
}

#[test]
fn a_tile_that_is_higher_already_hit_or_off_the_board_is_as_good_as_a_wait() {
    let mut game = new(Mode::Arcade);
    assert_eq!(tap(&mut game, 4, 1), Event::Nothing, "the fifth row is not yet in view");
    reach(&mut game, 1);
    let mut waited = game.clone();
    wait(&mut waited, 1);
    let off = [Move::Tap { row: 5, column: 0 }, Move::Tap { row: 1, column: COLUMNS }];
    for chosen in [aim(&game, 0, 0), aim(&game, 2, 0)].into_iter().chain(off) {
        let mut tapped = game.clone();
        assert_eq!(tapped.step(chosen), Event::Nothing);
        assert_eq!(tapped, waited, "{chosen:?}");
    }
}

#[test]
fn a_black_tile_that_slides_out_ends_an_arcade_game_and_comes_back_into_view() {
    let mut game = new(Mode::Arcade);
    reach(&mut game, 1);
    wait(&mut game, 908);
    assert_eq!(game.status(), Status::Running);
    assert_eq!(game.step(Move::Wait), Event::Mistake);
    assert_eq!((game.ending(), travelled(&game)), (Some(Ending::Missed), ROW.into()));
}

#[test]
fn arcade_speeds_up_every_20_tiles_to_a_limit_and_goes_on_past_100() {
    let mut game = new(Mode::Arcade);
    let speeds = [(1, 2200), (19, 2200), (20, 2600), (40, 3000), (100, 4200), (339, 8600)];
    for (score, speed) in speeds.into_iter().chain([(340, 9000), (400, 9000)]) {
        reach(&mut game, score);
        let before = travelled(&game);
        wait(&mut game, 1);
        assert_eq!(travelled(&game) - before, speed, "at {score}");
    }
}

#[test]
fn classic_follows_the_player_and_is_won_with_the_50th_tile() {
    let mut game = new(Mode::Classic);
    reach(&mut game, 49);
    wait(&mut game, 40_000);
    assert_eq!((travelled(&game), game.rows().count()), (49 * u64::from(ROW), 1));
    assert_eq!(tap(&mut game, 49, 0), Event::Hit);
    assert_eq!((game.status(), game.ending()), (Status::Won, Some(Ending::Finished)));
}

#[test]
fn zen_ends_30_seconds_after_the_first_hit() {
    let mut game = new(Mode::Zen);
    wait(&mut game, 500);
    reach(&mut game, 3);
    wait(&mut game, 29_996);
    assert_eq!(game.status(), Status::Running);
    wait(&mut game, 1);
    assert_eq!((game.status(), game.ending()), (Status::Won, Some(Ending::TimeUp)));
}

#[test]
fn any_column_is_as_likely_after_any_other() {
    let (mut game, mut pairs) = (new(Mode::Arcade), [[0; 4]; 4]);
    for score in 1..=1600 {
        reach(&mut game, score);
        let hit: Vec<_> = game.rows().filter(|row| row.number < score).collect();
        if let [.., before, last] = hit[..] {
            pairs[usize::from(before.black)][usize::from(last.black)] += 1;
        }
    }
    assert!(pairs.as_flattened().iter().all(|count| (65..135).contains(count)), "{pairs:?}");
}

#[test]
fn a_tile_code_is_not_a_game_of_snake() {
    let code = Recording::<Tiles>::new(Setup::new(Mode::Zen, 7)).replay().to_code();
    assert_eq!(Replay::<GameBox>::from_code(&code), Err(CodeError::OtherKind));
}

proptest! {
    #![proptest_config(seeded_cases(64))]

    #[test]
    fn any_game_keeps_its_shape_and_survives_its_code(
        mode in proptest::sample::select(Mode::ALL),
        seed: u32,
        turns in proptest::collection::vec((0..250_usize, 0..100_u8, 0..7_u8, 0..6_u8), 0..120),
    ) {
        let mut recording = Recording::<Tiles>::new(Setup::new(mode, seed));
        for (pause, whim, row, column) in turns {
            let game = recording.game();
            let chosen = if whim < 4 { Move::Tap { row, column } } else { aim(game, game.score(), 0) };
            for chosen in std::iter::once(chosen).chain(vec![Move::Wait; pause]) {
                let before = recording.game().score();
                let Some(event) = recording.step(chosen) else { break };
                let game = recording.game();
                prop_assert_eq!(game.score() - before, u32::from(event == Event::Hit));
                prop_assert!(game.slid() < ROW);
                prop_assert!(mode == Mode::Arcade || game.ending() != Some(Ending::Missed));
            }
            let rows: Vec<_> = recording.game().rows().collect();
            prop_assert!(rows.iter().all(|row| row.black < COLUMNS));
            prop_assert!(rows.windows(2).all(|pair| pair[1].number == pair[0].number + 1));
        }
        let again = Replay::<Tiles>::from_code(&recording.replay().to_code()).unwrap().play().unwrap();
        prop_assert_eq!(again.game(), recording.game());
    }
}
