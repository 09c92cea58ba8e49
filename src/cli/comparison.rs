//! The outcome of `gamebox compare`, as a table and as JSON.

use console::{Alignment, measure_text_width, pad_str};
use serde::Serialize;
use serde_json::{Value, json};

use super::figures::{Estimate, FEWEST_SEEDS};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Score,
    /// Fewer are better.
    Ticks,
    /// Of a duel's rounds, in hundredths.
    Share,
}

pub struct Row {
    pub name: String,
    pub score: Estimate,
    pub ticks: Estimate,
    pub won: usize,
    /// The games that a limit ended.
    pub stopped: usize,
}

/// By how much one entrant is better than another, seed by seed.
pub struct Difference {
    pub measure: Measure,
    pub lead: Estimate,
}

pub struct Comparison {
    /// What the rows' scores are.
    measure: Measure,
    /// Best first.
    rows: Vec<Row>,
    /// For each two: the better one's name, the other's, and their difference.
    pairs: Vec<(String, String, Difference)>,
}

impl Comparison {
    /// `difference` is given two places in `rows`.
    pub fn new(
        measure: Measure,
        rows: Vec<Row>,
        difference: impl Fn(usize, usize) -> Difference,
    ) -> Self {
        let mut rows: Vec<_> = rows.into_iter().enumerate().collect();
        rows.sort_by(|(_, one), (_, other)| {
            let by_ticks = one.ticks.mean.total_cmp(&other.ticks.mean);
            other.score.mean.total_cmp(&one.score.mean).then(by_ticks)
        });
        let mut pairs = Vec::new();
        for (rank, (one, above)) in rows.iter().enumerate() {
            for (other, below) in &rows[rank + 1..] {
                let (above, below) = (above.name.clone(), below.name.clone());
                // In duels an entrant may beat one that does better against the rest.
                pairs.push(match difference(*one, *other) {
                    gap if gap.lead.mean >= 0.0 => (above, below, gap),
                    _ => (below, above, difference(*other, *one)),
                });
            }
        }
        Self { measure, rows: rows.into_iter().map(|(_, row)| row).collect(), pairs }
    }

    pub fn json(&self) -> Value {
        let entrant = |Row { name, score, ticks, won, stopped }: &Row| {
            let (score, ticks) = (score.rounded(), ticks.rounded());
            json!({
                "name": name, "mean_score": score.mean, "score_error": score.error, "won": won,
                "mean_ticks": ticks.mean, "ticks_error": ticks.error, "stopped": stopped,
            })
        };
        let pair = |(better, worse, Difference { measure, lead }): &(
            String,
            String,
            Difference,
        )| {
            json!({
                "better": better, "worse": worse, "measure": measure, "lead": lead.rounded().mean,
                "error": lead.rounded().error, "beyond_noise": lead.is_beyond_noise(self.pairs.len()),
            })
        };
        json!({
            "entrants": self.rows.iter().map(entrant).collect::<Value>(),
            "differences": self.pairs.iter().map(pair).collect::<Value>(),
        })
    }

    pub fn table(&self) -> Vec<String> {
        let score = if self.measure == Measure::Share { "Share of 100" } else { "Score" };
        let mut cells = vec![["Entrant", score, "Won", "Ticks"].map(String::from)];
        for Row { name, score, ticks, won, .. } in &self.rows {
            cells.push([name.clone(), score.to_string(), won.to_string(), ticks.to_string()]);
        }
        let width = |column: usize| cells.iter().map(|row| measure_text_width(&row[column])).max();
        let cell = |(column, text): (usize, &String)| {
            let alignment = if column == 0 { Alignment::Left } else { Alignment::Right };
            pad_str(text, width(column).unwrap_or(0), alignment, None).into_owned()
        };
        let line =
            |row: &[String; 4]| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("   ");
        let mut lines: Vec<_> = cells.iter().map(line).collect();
        if !self.pairs.is_empty() {
            lines.push(String::new());
        }
        lines.extend(
            self.pairs.iter().map(|(better, worse, gap)| self.sentence(better, worse, gap)),
        );
        for Row { name, stopped, .. } in self.rows.iter().filter(|row| row.stopped > 0) {
            lines.push(format!(
                "A limit stopped {stopped} of the games of {name}; `gamebox bot` says which limit."
            ));
        }
        lines
    }

    fn sentence(
        &self,
        better: &str,
        worse: &str,
        Difference { measure, lead }: &Difference,
    ) -> String {
        if lead.mean == 0.0 && lead.error.is_none_or(|error| error == 0.0) {
            return format!("{better} and {worse} are level on every seed.");
        }
        let claim = match measure {
            Measure::Score => format!("{better} scores {lead} more than {worse}"),
            Measure::Ticks => format!("{better} wins in {lead} fewer ticks than {worse}"),
            Measure::Share => format!("{better} wins {lead} more rounds in 100 than {worse}"),
        };
        let verdict = match lead.is_beyond_noise(self.pairs.len()) {
            true => "more than noise",
            false if lead.count < FEWEST_SEEDS => "too few games to tell",
            false => "may be noise",
        };
        format!("{claim}: {verdict}.")
    }
}
