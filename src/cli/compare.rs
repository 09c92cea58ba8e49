//! `gamebox compare`.

use clap::{Args, value_parser};

use super::comparison::{Comparison, Difference, Measure, Row};
use super::duellist::{play_round, share};
use super::entrant::{self, Entrant};
use super::failure::wrong_call;
use super::figures::estimate;
use super::flight::{Limits, Outcome};
use super::series::{MOST_GAMES, over_seeds};
use super::{Failure, game};
use crate::rules::duel::{self, Side};
use crate::rules::engine::{Game, Status};
use crate::rules::snake::Setup;

const EXAMPLES: &str = r#"Examples:
  gamebox compare "python3 new.py" "python3 old.py" greedy
  gamebox compare --duel --games 200 "python3 bot.py" normal hard"#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Command {
    /// swift, safe, greedy, or a bot's command in quotes; with --duel, easy, normal, hard, or a command
    #[arg(value_name = "ENTRANT", required = true)]
    entrants: Vec<String>,
    /// Play this many seeds, from --seed on
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    /// Let each two entrants duel on each seed, once from either side. The board is then 16x16 by default
    #[arg(long, conflicts_with = "max_ticks")]
    duel: bool,
    /// Print {"entrants":[{"name","mean_score","score_error","won"}],"differences"} in place of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: game::Options,
}

/// One round of a duel: who played it as snakes one and two, who won it, and its ticks.
type Round = ([usize; 2], Option<Side>, u32);

impl Command {
    pub fn run(self) -> Result<Vec<String>, Failure> {
        let comparison = if self.duel { self.duels()? } else { self.solo_games()? };
        Ok(if self.json { vec![comparison.json().to_string()] } else { comparison.table() })
    }

    fn read<Own>(&self, read: fn(&str) -> Result<Entrant<Own>, String>) -> Vec<Entrant<Own>> {
        let one =
            |text: &String| read(text).unwrap_or_else(|why| wrong_call(format!("{text:?}: {why}")));
        self.entrants.iter().map(one).collect()
    }

    fn solo_games(&self) -> Result<Comparison, Failure> {
        let (entrants, setup) = (self.read(entrant::for_snake), self.game.setup()?);
        let seeds: Vec<Vec<Outcome>> = over_seeds(setup.seed, self.games, |seed| {
            let play = |one| Ok(self.limits.fly(one, Setup { seed, ..setup.clone() })?.outcome());
            Ok((entrants.iter().map(play).collect::<Result<_, Failure>>()?, None))
        })?;
        let games = |one: usize| seeds.iter().map(move |games| games[one]);
        let row = |one: usize| Row {
            name: self.entrants[one].clone(),
            score: estimate(games(one).map(|game| game.score.into())),
            ticks: estimate(games(one).map(|game| game.ticks.into())),
            stopped: games(one).filter(|game| game.status == Status::Running).count(),
            won: games(one).filter(|game| game.status == Status::Won).count(),
        };
        let difference = |one: usize, other: usize| {
            let pairs = || games(one).zip(games(other));
            let gap = |more: u32, less: u32| f64::from(more) - f64::from(less);
            // Two that always win with the same score can still differ in how long they take.
            let is_level = |(one, other): (Outcome, Outcome)| {
                [one.status, other.status] == [Status::Won; 2] && one.score == other.score
            };
            if pairs().all(is_level) {
                let lead = estimate(pairs().map(|(one, other)| gap(other.ticks, one.ticks)));
                Difference { measure: Measure::Ticks, lead }
            } else {
                let lead = estimate(pairs().map(|(one, other)| gap(one.score, other.score)));
                Difference { measure: Measure::Score, lead }
            }
        };
        Ok(Comparison::new(Measure::Score, (0..entrants.len()).map(row).collect(), difference))
    }

    fn duels(&self) -> Result<Comparison, Failure> {
        if self.entrants.len() < 2 || !self.game.suit_a_duel() {
            wrong_call(
                "--duel takes two entrants or more, and of the game's flags only --size and --seed",
            );
        }
        let (entrants, count) = (self.read(entrant::for_duel), self.entrants.len());
        let pairings: Vec<_> = (0..count * count).map(|n| [n / count, n % count]).collect();
        let seeds: Vec<Vec<Round>> = over_seeds(self.game.seed.unwrap_or(0), self.games, |seed| {
            let mut setup = duel::Setup::new(seed);
            setup.size = self.game.size.unwrap_or(setup.size);
            let mut rounds = Vec::new();
            for &players in pairings.iter().filter(|[one, two]| one != two) {
                let round = play_round(
                    players.map(|one| &entrants[one]),
                    setup,
                    None,
                    &self.limits.external,
                )?;
                rounds.push((players, round.game().winner(), round.game().ticks()));
            }
            Ok((rounds, None))
        })?;
        // A seed's rounds have the same food, so each seed counts as one observation.
        let by_seed = |one: usize, against: Option<usize>, figure: fn(Round, Side) -> f64| {
            let mean = move |rounds: &Vec<Round>| {
                let own =
                    rounds.iter().filter(|round| against.is_none_or(|it| round.0.contains(&it)));
                estimate(own.filter_map(|&round| Some(figure(round, side_of(round, one)?)))).mean
            };
            estimate(seeds.iter().map(mean))
        };
        let has_won = |round: Round, one| round.1.is_some() && round.1 == side_of(round, one);
        let row = |one: usize| Row {
            name: self.entrants[one].clone(),
            score: by_seed(one, None, |(_, winner, _), side| share(winner, side)),
            ticks: by_seed(one, None, |(.., ticks), _| ticks.into()),
            stopped: 0,
            won: seeds.iter().flatten().filter(|&&round| has_won(round, one)).count(),
        };
        let lead =
            |(_, winner, _): Round, side: Side| share(winner, side) - share(winner, side.other());
        let difference = |one, other| Difference {
            measure: Measure::Share,
            lead: by_seed(one, Some(other), lead),
        };
        Ok(Comparison::new(Measure::Share, (0..count).map(row).collect(), difference))
    }
}

fn side_of((players, ..): Round, entrant: usize) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| players[side] == entrant)
}
