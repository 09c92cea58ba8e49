//! What holds under every mix of modes. Each mix is played on one of several boards.

use std::collections::HashSet;

use gamebox::engine::{Game, Random, Recording, Replay, Status};
use gamebox::snake::{Board, Cell, Direction, Edges, GameBox, Greedy, Modes, Pilot, Setup};

use crate::drawing::level;

const TICKS: u32 = 80;
const BOARDS: [(&str, &str); 4] = [
    ("", "........ ........ ........ ..p..... ........ ........ ........"),
    ("", "..p..x... .x....... ......... xx.x...xx ......x.."),
    ("", "sc.. .... ...."),
    ("max-length: 3\nfood: 1,1 5,0 0,4 2,2 5,4 3,0 1,3", "c..... ...f.. ...... ...... ......"),
];

fn every_mix() -> Vec<Modes> {
    let mut mixes = vec![Modes::default()];
    for &(name, values) in Modes::SPELLINGS {
        let with = |mut mix: Modes, value| mix.set(name, value).map(|()| mix).unwrap();
        mixes = mixes
            .iter()
            .flat_map(|&mix| values.split(" | ").map(move |value| with(mix, value)))
            .collect();
    }
    mixes
}

/// The cells that steps lead to from `start`, found without the game's own record of them.
fn flood(board: &Board, start: Cell) -> HashSet<Cell> {
    let (mut found, mut waiting) = (HashSet::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if found.insert(cell) {
            waiting.extend(Direction::ALL.iter().filter_map(|&way| board.next(cell, way)));
        }
    }
    found
}

fn steps(board: &Board, from: Cell, to: Cell) -> u8 {
    let along =
        |gap: u8, side: u8| if board.edges() == Edges::Wrap { gap.min(side - gap) } else { gap };
    along(from.column.abs_diff(to.column), board.size().width())
        + along(from.row.abs_diff(to.row), board.size().height())
}

fn check_food(game: &GameBox) {
    let foods = game.food().cells();
    for food in foods.iter() {
        assert!(
            game.board().reachable().contains(food) && !game.snake().cells().contains(food),
            "{game}"
        );
    }
    if game.status() == Status::Running {
        assert!(!foods.is_empty(), "no food\n{game}");
        assert!(
            game.twists().pairs.iter().flat_map(|pair| pair.cells).all(|cell| foods.contains(cell))
        );
    }
}

/// Checks a board that has changed, which had `open` cells at first. Returns how many hazards are new.
fn check_hazards(game: &GameBox, before: &Board, open: u32) -> usize {
    let (board, head) = (game.board(), game.snake().head().cell);
    let within_reach = flood(board, head);
    let lost = game.twists().bricks.len() + usize::from(board.poison().is_some());
    assert_eq!(within_reach.len() + lost, open as usize, "a cell is sealed off\n{game}");
    assert_eq!(within_reach, board.reachable().iter().collect());

    let mut hazards: Vec<_> =
        board.walls().iter().filter(|&cell| !before.walls().contains(cell)).collect();
    hazards.extend(board.poison().filter(|&now| Some(now) != before.poison()));
    assert!(
        hazards.iter().all(|&cell| steps(board, head, cell) > 3),
        "a hazard is too near\n{game}"
    );
    hazards.len()
}

#[test]
fn every_mix_is_fair_and_replays_to_the_same_end() {
    let (mut meals, mut hazards, mut wins) = (0, 0, 0);
    let levels = BOARDS.map(|(header, rows)| level(header, rows));
    for (seed, modes) in (0..).zip(every_mix()) {
        let mut random = Random::new(!seed);
        let mut setup = Setup::new(levels[random.below(4) as usize].clone(), seed);
        setup.modes.edges = modes.edges;
        let mut board = GameBox::new(&setup).board().clone();
        let open = board.reachable().len();
        setup.modes = modes;
        let mut recording = Recording::<GameBox>::new(setup);
        for _ in 0..TICKS {
            let game = recording.game();
            check_food(game);
            if *game.board() != board {
                hazards += check_hazards(game, &board, open);
                board = game.board().clone();
            }
            let whim = Direction::ALL.get(random.below(400) as usize).copied();
            let chosen = whim.unwrap_or_else(|| Greedy.steer(game));
            if recording.step(chosen).is_none() {
                break;
            }
        }
        meals += recording.game().score();
        wins += u32::from(recording.game().status() == Status::Won);
        assert_eq!(
            Replay::from_code(&recording.replay().to_code()).and_then(Replay::play),
            Ok(recording)
        );
    }
    assert!(
        meals > 5000 && hazards > 1500 && wins > 100,
        "too little happened: {meals}, {hazards}, {wins}"
    );
}
