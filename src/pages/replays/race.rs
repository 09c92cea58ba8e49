//! A replay's own board and seed, to play against its ghost.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use leptos::prelude::*;

use crate::components::round::saved_game::{Slot, use_saved_round};
use crate::components::round::{Contest, Live, Playable};
use crate::rules::engine::{Recording, Status, Timeline};
use crate::text::{self, fill, say};

/// Whose game is raced.
#[derive(Clone, PartialEq)]
pub enum Rival {
    Ghost,
    /// The sender of a challenge, who may have given a name.
    Friend(Option<String>),
}

#[component]
pub fn Race<G: Playable>(rival: Timeline<G>, who: Rival) -> impl IntoView {
    let setup = StoredValue::new(rival.replay().setup().clone());
    let theirs = StoredValue::new(rival.game_at(u32::MAX));
    let deal = move || Recording::<G>::new(setup.get_value());
    let round = use_saved_round(Slot::in_memory("race"), |_| setup.get_value(), deal).then(deal);
    let ghost = Live::new(rival.recording_at(0));
    Effect::new(move || ghost.seek(&rival, round.live.game().ticks()));

    let (is_challenge, feat) = (who != Rival::Ghost, theirs.read_value().feat());
    let (name, beaten, lost) = match who {
        Rival::Ghost => (say(text::GHOST).to_owned(), text::GHOST_BEATEN, text::GHOST_WON),
        Rival::Friend(None) => {
            (say(text::A_FRIEND).to_owned(), text::UNNAMED_BEATEN, text::FRIEND_WON)
        }
        Rival::Friend(Some(name)) => (name, text::FRIEND_BEATEN, text::FRIEND_WON),
    };
    let [beaten, tied, lost] = [beaten, text::RACE_TIED, lost].map(|phrase| fill(phrase, &[&name]));
    let verdict =
        Callback::new(move |()| match compare(&*round.live.peek(), &theirs.read_value()) {
            Greater => (beaten.clone(), true),
            Equal => (tied.clone(), false),
            Less => (lost.clone(), false),
        });
    provide_context(Contest {
        invitation: if is_challenge {
            fill(text::INVITATION, &[&name, &feat])
        } else {
            String::new()
        },
        target: fill(text::TO_BEAT, &[&feat]),
        verdict,
    });
    let aim = Memo::new(move |_| {
        let (ours, theirs) = (round.live.game(), theirs.read_value());
        if round.flow.phase.get().is_ended() || ours.score() > theirs.score() {
            verdict.run(()).0
        } else if theirs.status() == Status::Won {
            // A rival who won may have left no higher score to get.
            theirs.to_beat()
        } else {
            fill(text::SCORE_TO_BEAT, &[&theirs.score()])
        }
    });
    view! {
        <p class="bar race">
            <span><bdi>{name}</bdi> " " <b data-ghost-score="" prop:textContent=move || ghost.game().score().to_string()></b></span>
            <span class="help" role="status" prop:textContent=move || aim.get()></span>
        </p>
        {G::against(round, ghost)}
    }
}

/// The higher score wins. At the same score a win beats a loss, and of two wins the quicker.
fn compare<G: Playable>(ours: &G, theirs: &G) -> Ordering {
    let merit =
        |game: &G| (game.score(), (game.status() == Status::Won).then(|| u32::MAX - game.time()));
    merit(ours).cmp(&merit(theirs))
}
