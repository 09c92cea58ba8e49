//! Who plays a duel, and how its end is put to them.

use crate::rules::duel::{Duel, Loss, Side, Tally};
use crate::text::{self, fill, say};

/// What a snake is called when its player has no name. It holds in any theme, which a colour would not.
pub fn pattern_name(side: Side) -> &'static str {
    say([text::SPOTS, text::STRIPES][side])
}

#[derive(Clone, PartialEq)]
pub struct Players {
    pub names: [String; 2],
    /// The side of the only player at this screen, if there is just one.
    pub you: Option<Side>,
}

/// What a card says. A part that does not apply is empty.
#[derive(Clone, Default, PartialEq)]
pub struct Words {
    pub headline: String,
    pub detail: String,
    /// Whether someone at this screen has won the match.
    pub is_triumph: bool,
}

impl Words {
    pub fn plain(headline: &str, detail: &str) -> Self {
        Self { headline: headline.to_owned(), detail: detail.to_owned(), is_triumph: false }
    }
}

impl Players {
    /// Whether this side's win is good news here.
    pub fn is_glad_of(&self, winner: Side) -> bool {
        self.you != Some(winner.other())
    }

    pub fn match_won(&self, winner: Side, detail: String) -> Words {
        let phrase = if self.you == Some(winner) {
            say(text::YOU_WIN_MATCH).to_owned()
        } else {
            fill(text::WINS_MATCH, &[&self.names[winner]])
        };
        Words { headline: phrase, detail, is_triumph: self.is_glad_of(winner) }
    }

    /// Who won a round that has ended, and why. `tally` includes it.
    pub fn outcome(&self, duel: &Duel, tally: Tally) -> Words {
        let cause = self.cause(duel);
        let headline = match duel.winner() {
            Some(side) if tally.winner().is_some() => return self.match_won(side, cause),
            Some(side) if self.you == Some(side) => say(text::YOU_WIN_ROUND).to_owned(),
            Some(side) => fill(text::WINS_ROUND, &[&self.names[side]]),
            None => say(text::A_TIE).to_owned(),
        };
        Words::plain(&headline, &cause)
    }

    fn cause(&self, duel: &Duel) -> String {
        let of = |side: Side| {
            let (own, other) = (&self.names[side], &self.names[side.other()]);
            Some(match duel.loss(side)? {
                Loss::Wall => fill(text::LOST_TO_WALL, &[own]),
                Loss::OwnBody => fill(text::LOST_TO_TAIL, &[own]),
                Loss::OtherBody => fill(text::LOST_TO_BODY, &[own, other]),
                Loss::HeadOn => fill(text::LOST_HEAD_ON, &[other]),
            })
        };
        match Side::BOTH.map(|side| duel.loss(side)) {
            [Some(Loss::HeadOn), Some(Loss::HeadOn)] => say(text::BOTH_HEAD_ON).to_owned(),
            [Some(Loss::Wall), Some(Loss::Wall)] => say(text::BOTH_HIT_WALL).to_owned(),
            _ => Side::BOTH.into_iter().filter_map(of).collect::<Vec<_>>().join(" · "),
        }
    }
}
