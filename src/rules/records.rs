//! One browser's figures for one setup, as text that stays small however many games are played.

use std::fmt;

/// The most points that a record keeps.
const POINTS: usize = 100;
/// How many of the latest points are single games.
const SINGLE: usize = 50;
/// A best whose replay code is longer than this is kept without it.
const LONGEST_CODE: usize = 20_000;
/// The name of the best for the highest score. The others are named for the milestone that they reach.
pub const HIGHEST: &str = "score";

/// One game, or several that were played one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// When the last of them ended, in Unix seconds; 0 if that is not known.
    pub time: u64,
    pub games: u32,
    /// The sum of their scores.
    pub total: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub name: String,
    pub score: u32,
    /// How long that score took.
    pub steps: u32,
    /// The game's replay code, or nothing.
    pub code: String,
}

impl Best {
    fn beats(&self, other: &Self) -> bool {
        self.score > other.score || (self.score == other.score && self.steps < other.steps)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Oldest first.
    pub points: Vec<Point>,
    /// Each way that a game has ended, and how often.
    pub endings: Vec<(String, u32)>,
    pub bests: Vec<Best>,
}

impl Record {
    /// The record of a single game.
    pub fn of_game(time: u64, score: u32, ending: &str, mut bests: Vec<Best>) -> Self {
        for best in bests.iter_mut().filter(|best| best.code.len() > LONGEST_CODE) {
            best.code.clear();
        }
        let points = vec![Point { time, games: 1, total: score.into() }];
        Self { points, endings: vec![(ending.to_owned(), 1)], bests }
    }

    pub fn games(&self) -> u64 {
        self.points.iter().map(|point| u64::from(point.games)).sum()
    }

    /// The mean score of the last ten games, in tenths.
    pub fn recent_mean(&self) -> Option<u64> {
        let last = || self.points.iter().rev().take(10);
        let games: u64 = last().map(|point| u64::from(point.games)).sum();
        let total = last().fold(0, |total: u64, point| total.saturating_add(point.total));
        total.saturating_mul(10).saturating_add(games / 2).checked_div(games)
    }

    /// Takes in other games.
    pub fn add(&mut self, other: Self) {
        for point in other.points {
            let place = self.points.partition_point(|earlier| earlier.time <= point.time);
            self.points.insert(place, point);
        }
        while self.points.len() > POINTS {
            self.join_two_old_points();
        }
        for (ending, count) in other.endings {
            match self.endings.iter_mut().find(|known| known.0 == ending) {
                Some(known) => known.1 = known.1.saturating_add(count),
                None => self.endings.push((ending, count)),
            }
        }
        for best in other.bests {
            match self.bests.iter_mut().find(|known| known.name == best.name) {
                Some(known) if best.beats(known) => *known = best,
                Some(_) => {}
                None => self.bests.push(best),
            }
        }
    }

    /// It takes the two neighbours with the fewest games, so the old points stay about the same size.
    fn join_two_old_points(&mut self) {
        let games =
            |first: usize| self.points[first].games.saturating_add(self.points[first + 1].games);
        let first =
            (0..self.points.len() - SINGLE - 1).min_by_key(|&first| games(first)).unwrap_or(0);
        let (games, earlier) = (games(first), self.points.remove(first));
        let later = &mut self.points[first];
        (later.games, later.total) = (games, later.total.saturating_add(earlier.total));
    }

    /// Reads what `Display` wrote. `None` if it is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let mut record = Self::default();
        for line in text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["point", time, games, total] => record.points.push(Point {
                    time: time.parse().ok()?,
                    games: games.parse().ok().filter(|&games| games > 0)?,
                    total: total.parse().ok()?,
                }),
                ["ending", name, count] => record.endings.push((name.into(), count.parse().ok()?)),
                ["best", name, score, steps, code] => record.bests.push(Best {
                    name: name.into(),
                    score: score.parse().ok()?,
                    steps: steps.parse().ok()?,
                    code: code.into(),
                }),
                _ => return None,
            }
        }
        (1..=POINTS).contains(&record.points.len()).then_some(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Point { time, games, total } in &self.points {
            writeln!(f, "point {time} {games} {total}")?;
        }
        for (name, count) in &self.endings {
            writeln!(f, "ending {name} {count}")?;
        }
        for Best { name, score, steps, code } in &self.bests {
            writeln!(f, "best {name} {score} {steps} {code}")?;
        }
        Ok(())
    }
}
