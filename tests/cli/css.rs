//! `gamebox css`: the page is read back as text and held against the rules.

use std::collections::{HashMap, HashSet};
use std::fs;

use gamebox::engine::{Game, Status};
use gamebox::snake::{Cell, Direction, Ending, Event, GameBox, Setup, read_moves};

use crate::program::{Outcome, run};

const SNAKE: &str = include_str!("../../public/no-script/css-snake.txt");
const PUZZLE: &str = include_str!("../../public/no-script/css-puzzle.txt");
const SMALL: &str = "max-length: 3\n...\nsc.\n...\n";

/// Compiles into an empty folder, and returns the report and the page.
fn compile(flags: &str, level: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.html");
    let Outcome { code, out, err } = run(&format!("css {flags} -o {}", file.display()), level);
    assert_eq!(code, Some(0), "{err}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    (out, fs::read_to_string(file).unwrap())
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// A state's radio and the labels after it.
struct Radio<'a> {
    /// The numbers that the page's own CSS rules give the board, by name.
    picture: HashMap<&'a str, u32>,
    keys: HashMap<&'a str, Option<&'a str>>,
}

fn radios(html: &str) -> HashMap<&str, Radio<'_>> {
    let sums = between(html, "\n.play{", "}").unwrap();
    let mut bits = HashMap::new();
    for (class, rule) in html.lines().filter_map(|line| line.split_once(":checked)~.play{")) {
        let (property, value) = rule.trim_end_matches('}').split_once(':').unwrap();
        let sum = sums.split(';').find(|sum| sum.contains(&format!("var({property},0)"))).unwrap();
        bits.insert(
            class.rsplit_once('.').unwrap().1,
            (between(sum, "--", ":").unwrap(), value.parse::<u32>().unwrap()),
        );
    }
    let mut radios = HashMap::new();
    for line in html.lines().filter(|line| line.starts_with("<input type=radio name=state")) {
        let mut picture = HashMap::new();
        for class in between(line, "class=\"", "\"").unwrap().split_whitespace() {
            let (name, value) = bits[class];
            *picture.entry(name).or_default() += value;
        }
        let keys = line
            .split("<label")
            .skip(1)
            .map(|label| (between(label, "key ", "\"").unwrap(), between(label, " for=", ">")));
        let id = between(line, " id=", ">").unwrap();
        assert!(radios.insert(id, Radio { picture, keys: keys.collect() }).is_none(), "{id} twice");
    }
    radios
}

fn check_picture(html_pieces: (usize, usize), radio: &Radio, game: &GameBox) {
    let number = |name: &str| radio.picture.get(name).copied().unwrap_or(0);
    let cell = |piece: String| {
        Cell::new(number(&format!("{piece}x")) as u8, number(&format!("{piece}y")) as u8)
    };
    let (nodes, foods) = html_pieces;
    let mut snake: Vec<_> = (0..nodes).map(|index| cell(format!("n{index}"))).collect();
    // Nodes that have not grown yet lie under the tail.
    snake.dedup();
    assert_eq!(snake, Vec::from_iter(game.snake().nodes().map(|node| node.cell)));
    let shown = (0..foods).filter(|index| number(&format!("f{index}gone")) == 0);
    let food: Vec<_> = shown.map(|index| cell(format!("f{index}"))).collect();
    assert_eq!(food, Vec::from_iter(game.food().cells().iter()));
    assert!(food.iter().all(|cell| !snake.contains(cell)));
    assert_eq!(number("score"), game.score());
    assert_eq!(number("won") == 1, game.status() == Status::Won);
    assert_eq!(number("stuck") == 1, game.status() == Status::Over);
    if let Some(heading) = game.snake().heading() {
        assert_eq!(Direction::ALL[number("turn") as usize], heading);
    }
}

/// Follows every label beside a real game. Returns how many states and self-bites there are.
fn prove(level: &str) -> (usize, usize) {
    let (report, html) = compile("--level -", level);
    let radios = radios(&html);
    let count = |class: &str| html.matches(&format!("<i class=\"{class}")).count();
    let pieces = (count("node"), count("food"));
    assert_eq!(html.matches(" checked id=").count(), 1);
    let first = between(&html, " checked id=", ">").unwrap();
    let start = GameBox::new(&Setup::new(level.parse().unwrap(), 0));
    let mut waiting = std::collections::VecDeque::from([(first, start.clone(), 0)]);
    let (mut seen, mut bites, mut nearest_win) = (HashSet::new(), 0, None);
    while let Some((id, game, steps)) = waiting.pop_front() {
        let radio = &radios[id];
        check_picture(pieces, radio, &game);
        if !seen.insert(id) {
            continue;
        }
        if game.status() != Status::Running {
            assert!(radio.keys.is_empty(), "{id} has keys after the end");
            nearest_win = nearest_win.or((game.status() == Status::Won).then_some(steps));
            continue;
        }
        for direction in Direction::ALL {
            let (way, mut next) = (direction.name(), game.clone());
            let target = radio.keys[way];
            let event = next.step(direction);
            match next.ending() {
                _ if game.snake().is_reverse(direction) || event == Event::Blocked => {
                    assert_eq!(target, None, "{id} {way}");
                }
                Some(Ending::Wall(_)) => assert_eq!(target, Some(&*format!("wall-{way}")), "{id}"),
                Some(Ending::Tail(_)) => {
                    assert_eq!(target, Some(&*format!("tail-{way}")), "{id}");
                    bites += 1;
                }
                _ => waiting.push_back((target.unwrap(), next, steps + 1)),
            }
        }
    }
    assert_eq!(seen.len(), radios.len(), "states that no click reaches");

    let (figures, win) = report.trim().split_once(": ").unwrap();
    let (states, bytes, steps) = (seen.len(), html.len(), nearest_win.unwrap());
    assert_eq!(figures, format!("{states} states, {bytes} bytes, shortest win in {steps} steps"));
    let mut game = start;
    for direction in read_moves(win).unwrap() {
        game.step(direction);
    }
    assert_eq!((game.status(), win.len()), (Status::Won, steps));
    (states, bites)
}

#[test]
fn the_default_level_follows_the_rules() {
    prove(SNAKE);
    assert!(compile("", "") == compile("--level -", SNAKE));
}

#[test]
fn the_puzzle_follows_the_rules_and_is_large_enough_for_a_self_bite() {
    let (states, bites) = prove(PUZZLE);
    assert!(states >= 10_000 && bites > 0, "{states} states, {bites} bites");
}

#[test]
fn modes_and_a_lone_head_follow_the_rules() {
    let food = "food: 2,0 0,0 2,2 0,2 1,1";
    for mode in ["edges: wrap", "peaceful: on", "foods: 3", "flip: on", "goal: 2"] {
        prove(&format!("{food}\n{mode}\n...\nsc.\n..."));
    }
    prove(&format!("{food}\n...\n.c.\n..."));
}

#[test]
fn the_seed_draws_ten_foods_for_a_level_without_a_list() {
    let page = |seed| compile(&format!("--level - --seed {seed}"), SMALL).1;
    let html = page(1);
    assert!(html == page(1) && html != page(2));
    let wins = radios(&html).into_values().filter(|radio| radio.picture.contains_key("won"));
    assert_eq!(HashSet::from_iter(wins.map(|radio| radio.picture["score"])), HashSet::from([10]));
}

#[test]
fn a_refused_level_leaves_no_file_or_the_old_one() {
    let large = format!("max-length: 12\n{}sssssssc....\n", "............\n".repeat(11));
    for (level, cause) in [
        ("food: 0,0 2,0\n.x.\n.x.\n.c.\n", "cannot be won"),
        (&large, "more than 100000 states; shrink"),
        ("...\n.?.\n..c\n", "unknown mark"),
        ("bricks: on\n...\n.c.\n...\n", "the mode `bricks` needs a script"),
        ("flip: on\ndark: on\n...\n.c.\n...\n", "the mode `dark` needs a script"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.html");
        for old in [None, Some("the old page")] {
            old.inspect(|old| fs::write(&file, old).unwrap());
            let Outcome { code, out, err } =
                run(&format!("css --level - -o {}", file.display()), level);
            assert_eq!((code, &*out), (Some(1), ""));
            assert!(err.contains(cause), "{err}");
            assert_eq!(fs::read_to_string(&file).ok().as_deref(), old);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), old.iter().count());
        }
    }
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for output in [folder.path().join("missing/game.html"), folder.path().into()] {
        let output = output.display().to_string();
        let Outcome { code, err, .. } = run(&format!("css --level - -o {output}"), SMALL);
        assert_eq!(code, Some(1));
        assert!(err.contains(&output), "{err}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn a_name_stays_text() {
    let (_, html) = compile("--level -", &format!("name: </title><script>&lt; @states@\n{SMALL}"));
    let text = "&lt;/title>&lt;script>&amp;lt; @states@";
    assert_eq!(between(&html, "<h1>", "</h1>"), Some(text));
    assert_eq!(between(&html, "<title>GameBox: ", "</title>"), Some(text));
    assert!(!html.contains("<script"));
}
