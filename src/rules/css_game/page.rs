//! Writes a machine as HTML and CSS.
//!
//! A rule for each state would make the browser test thousands of selectors at each click.
//! Instead a state's picture is a few numbers (the head's column, the score, and so on), its
//! radio has a class for each of their set bits, and one rule a class hands that bit to the
//! board. Bits need about half the rules that whole numbers would, and so half the time.

use std::collections::{BTreeMap, BTreeSet};

use super::{Link, Machine, State};
use crate::rules::engine::Status;
use crate::rules::snake::{Direction, Edges, Ending};

/// States lie in groups, so that each rule searches only the group with the checked radio.
const GROUP: usize = 128;
/// Without `>`, browsers remember the answer from one rule to the next.
const CURRENT_GROUP: &str = ".states:has(input:checked)";

const TEMPLATE: &str = include_str!("page.html");

const LANGUAGES: [&str; 3] = ["en", "zh", "es"];
/// The names of the shipped levels, in each language. The first is also that of a level with none.
const NAMES: [[&str; 3]; 2] = [
    ["Snake with no script", "无脚本贪吃蛇", "Snake sin scripts"],
    ["The courtyard", "庭院", "El patio"],
];

/// The files of `style/` that the page is drawn with. They are not compiled in here,
/// or saving one would recompile the whole game.
pub const STYLE_FILES: [&str; 5] = ["themes", "base", "pad", "shapes", "no-script"];

/// The whole page. `styles` is the text of [`STYLE_FILES`], and `links` is HTML for its foot.
pub fn page(machine: &Machine, styles: &str, links: &str) -> String {
    let most =
        |count: fn(&State) -> usize| machine.states.iter().map(|(state, _)| count(state)).max();
    let nodes = most(|state| state.snake.len()).unwrap_or(1);
    let foods = most(|state| state.food.len()).unwrap_or(0);
    let (mut states, mut used) = (String::new(), BTreeSet::new());
    for (number, (state, keys)) in machine.states.iter().enumerate() {
        let bits: Vec<_> = numbers(state, nodes, foods).into_iter().flat_map(bits).collect();
        let classes: Vec<_> = bits.iter().map(|(name, bit)| format!("{name}{bit}")).collect();
        if number > 0 && number % GROUP == 0 {
            states += "</div><div class=states>";
        }
        states += &radio(number, &classes.join(" "));
        if state.status == Status::Running {
            states += &format!(
                "<p>{}</p>",
                String::from_iter(Direction::ALL.into_iter().zip(keys).map(key))
            );
        }
        used.extend(bits);
    }
    let level = &machine.setup.level;
    let name = Some(level.name()).filter(|name| !name.is_empty()).unwrap_or(NAMES[0][0]);
    let name = name.replace('&', "&amp;").replace('<', "&lt;");
    let fill = |(index, part): (usize, &str)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "name" => name.clone(),
        "heading" => match NAMES.into_iter().find(|known| known[0] == name) {
            Some(known) => in_each_language(known, |_, words| words.to_owned()),
            None => name.clone(),
        },
        "styles" => styles.to_owned(),
        "rules" => rules(&used),
        "crashes" => crashes(),
        "states" => std::mem::take(&mut states),
        "size" => format!("--columns:{};--rows:{}", level.size().width(), level.size().height()),
        "pieces" => pieces(machine, nodes, foods),
        "shortest" => machine.shortest_win.len().to_string(),
        _ => links.to_owned(),
    };
    TEMPLATE.split('@').enumerate().map(fill).collect()
}

/// The HTML that `write` makes of each language's tag and words. The page shows one of them.
pub fn in_each_language(words: [&str; 3], write: impl Fn(&str, &str) -> String) -> String {
    let span = |(tag, words)| format!("<span lang=\"{tag}\">{}</span>", write(tag, words));
    LANGUAGES.into_iter().zip(words).map(span).collect()
}

/// The numbers in a state's picture, by name.
fn numbers(state: &State, nodes: usize, foods: usize) -> Vec<(String, u32)> {
    let mut numbers = Vec::new();
    // Nodes that have not grown yet wait under the tail, and slide out from there.
    let body = state.snake.iter().chain(state.snake.last().into_iter().cycle()).take(nodes);
    for (index, cell) in body.enumerate() {
        numbers.push((format!("n{index}x"), cell.column.into()));
        numbers.push((format!("n{index}y"), cell.row.into()));
    }
    for index in 0..foods {
        let cell = state.food.get(index);
        numbers.push((format!("f{index}x"), cell.map_or(0, |cell| cell.column.into())));
        numbers.push((format!("f{index}y"), cell.map_or(0, |cell| cell.row.into())));
        numbers.push((format!("f{index}gone"), cell.is_none().into()));
    }
    numbers.push(("turn".into(), state.heading.map_or(0, |heading| heading as u32)));
    numbers.push(("score".into(), state.score));
    numbers.push(("won".into(), (state.status == Status::Won).into()));
    numbers.push(("stuck".into(), (state.status == Status::Over).into()));
    numbers
}

fn bits((name, value): (String, u32)) -> impl Iterator<Item = (String, u32)> {
    (0..u32::BITS)
        .map(|place| 1 << place)
        .filter(move |bit| value & bit != 0)
        .map(move |bit| (name.clone(), bit))
}

/// A rule for each bit, and one that adds the bits up again.
fn rules(bits: &BTreeSet<(String, u32)>) -> String {
    let (mut rules, mut sums) = (String::new(), BTreeMap::<_, Vec<_>>::new());
    for (name, bit) in bits {
        rules +=
            &format!("{CURRENT_GROUP}:has(>.{name}{bit}:checked)~.play{{--{name}{bit}:{bit}}}\n");
        sums.entry(name).or_default().push(format!("var(--{name}{bit},0)"));
    }
    let sums = sums.iter().map(|(name, terms)| format!("--{name}:calc({});", terms.join(" + ")));
    format!("{rules}.play{{{}}}", String::from_iter(sums))
}

fn radio(number: usize, classes: &str) -> String {
    let checked = if number == 0 { " checked" } else { "" };
    format!("\n<input type=radio name=state class=\"{classes}\"{checked} id={number:x}>")
}

// excerpt: key
fn key((direction, link): (Direction, &Link)) -> String {
    let way = direction.name();
    let target = match link {
        Link::Nothing => String::new(),
        Link::To(number) => format!(" for={number:x}"),
        Link::Crash(Ending::Tail(_)) => format!(" for=tail-{way}"),
        Link::Crash(_) => format!(" for=wall-{way}"),
    };
    format!("<label class=\"key {way}\"{target}></label>")
}

/// A crash leaves the picture as it was, so it is a second group of radios, not more states.
fn crashes() -> String {
    let radios = |way: &str| {
        ["wall", "tail"].map(|cause| {
            format!(
                "<input type=radio name=crash class=\"hit-{cause} going-{way}\" id={cause}-{way}>"
            )
        })
    };
    Direction::ALL.iter().flat_map(|direction| radios(direction.name())).collect()
}

/// The elements on the board, lowest first.
fn pieces(machine: &Machine, nodes: usize, foods: usize) -> String {
    let at = |name: String| format!("--x:var(--{name}x,0);--y:var(--{name}y,0)");
    let piece = |class: &str, style: String| format!("<i class=\"{class}\" style=\"{style}\"></i>");
    let mut html = String::new();
    for wall in machine.setup.level.walls().iter() {
        html += &piece("wall", format!("--x:{};--y:{}", wall.column, wall.row));
    }
    for index in 0..foods {
        html += &piece("food", format!("{};--gone:var(--f{index}gone,0)", at(format!("f{index}"))));
    }
    // A joint lies halfway between two nodes, which across a wrapping edge is the wrong place.
    for index in (1..nodes).filter(|_| machine.setup.modes.edges == Edges::Wall) {
        let middle =
            |axis| format!("calc((var(--n{}{axis},0) + var(--n{index}{axis},0))/2)", index - 1);
        html += &piece("joint", format!("--x:{};--y:{}", middle('x'), middle('y')));
    }
    for index in (0..nodes).rev() {
        html += &piece(if index == 0 { "node head" } else { "node" }, at(format!("n{index}")));
    }
    html + &piece("crash", at("n0".into()))
}
