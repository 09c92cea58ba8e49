//! What the cards say of a level's goal, and of the stars for reaching it quickly.

use leptos::prelude::*;

use crate::components::round::{Phase, Round};
use crate::rules::engine::Game;
use crate::rules::snake::GameBox;
use crate::rules::stars;
use crate::text::{self, Phrase, fill, say};

/// The styles draw three, and fill in those that are earned.
pub fn stars_view(count: u8) -> impl IntoView {
    let label = fill(text::STARS_OF_THREE, &[&count]);
    view! { <span class=format!("stars stars-{count}") role="img" aria-label=label></span> }
}

/// Before the start: the goal, and `introductions`. After a win: the stars and the steps.
pub fn remarks(round: Round<GameBox>, introductions: &[Phrase]) -> impl IntoView + use<> {
    let (game, replay) = (round.live.peek(), round.live.replay());
    let (level, goal) = (&replay.setup().level, replay.setup().goal_in_reach());
    let (mut stars, mut lines) = (None, Vec::new());
    match (round.flow.phase.get_untracked(), level.par()) {
        (Phase::Ready, par) => {
            lines.extend(goal.map(|goal| match par {
                Some([fast, _]) => fill(text::GOAL_AND_PAR, &[&goal, &fast]),
                None => fill(text::GOAL_IS, &[&goal]),
            }));
            lines.extend(introductions.iter().map(|&line| say(line).to_owned()));
        }
        (Phase::Won, Some(par)) => {
            let earned = stars::earned(&game, par);
            let words = if earned < stars::MOST { text::STEPS_AND_PAR } else { text::STEPS_TAKEN };
            stars = Some(stars_view(earned));
            lines.push(fill(words, &[&game.ticks(), &par[0]]));
        }
        (Phase::Won, None) if level.goal().is_some() => {
            lines.push(fill(text::STEPS_TAKEN, &[&game.ticks()]))
        }
        _ => {}
    }
    (stars, lines.into_iter().map(|line| view! { <p class="remark">{line}</p> }).collect_view())
}
