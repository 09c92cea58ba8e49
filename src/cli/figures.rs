//! The statistics of a series of games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use distrs::StudentsT;
use serde_json::Value;

/// How often chance alone may pass for a difference, in all of a table's comparisons together.
const RISK: f64 = 0.05;
/// With fewer seeds, even winning on every one of them happens by chance more often than that.
pub const FEWEST_SEEDS: usize = 6;

/// A mean, and its standard error. One value has no error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub error: Option<f64>,
    pub count: usize,
}

pub fn estimate(values: impl Iterator<Item = f64>) -> Estimate {
    let values: Vec<_> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let spread: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let error = (values.len() > 1).then(|| (spread / (count - 1.0) / count).sqrt());
    Estimate { mean, error, count: values.len() }
}

impl Estimate {
    /// To two decimals.
    pub fn rounded(self) -> Self {
        let round = |value: f64| (value * 100.0).round() / 100.0;
        Self { mean: round(self.mean), error: self.error.map(round), ..self }
    }

    /// Whether the mean differs from 0, by Student's t-test. The risk is shared among `comparisons`.
    pub fn is_beyond_noise(self, comparisons: usize) -> bool {
        let Some(error) = self.error.filter(|_| self.count >= FEWEST_SEEDS) else { return false };
        let tail = RISK / 2.0 / comparisons as f64;
        self.mean.abs() > error * StudentsT::ppf(1.0 - tail, (self.count - 1) as f64)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { mean, error, .. } = self.rounded();
        write!(f, "{mean:.2}")?;
        error.map_or(Ok(()), |error| write!(f, " ± {error:.2}"))
    }
}

/// An object of how often each word comes, with the commonest first.
pub fn count_each(words: impl Iterator<Item = &'static str>) -> Value {
    let mut counts = BTreeMap::<_, u32>::new();
    for word in words {
        *counts.entry(word).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::engine::Random;

    #[test]
    fn chance_alone_passes_for_a_difference_about_once_in_twenty() {
        let mut random = Random::new(1);
        let mut finds = |seeds: usize, lead: f64, comparisons| {
            let mut difference =
                |_| lead + f64::from(random.below(21)) - f64::from(random.below(21));
            let mut series = || estimate((0..seeds).map(&mut difference));
            (0..2000).filter(|_| series().is_beyond_noise(comparisons)).count()
        };
        assert!((70..130).contains(&finds(6, 0.0, 1)) && (70..130).contains(&finds(50, 0.0, 1)));
        assert!(finds(50, 0.0, 10) < 25);
        assert!(finds(50, 6.0, 1) > 1950);
        assert_eq!(finds(5, 100.0, 1), 0);
    }
}
