//! A day's board in the page, whichever game it is: its picture, and practice on it.

use leptos::prelude::*;

use crate::components::round::{Playable, Round};
use crate::games::snake::SnakeGame;
use crate::games::snake::play::use_play;
use crate::games::snake::thumbnail::Thumbnail;
use crate::games::tiles::TilesGame;
use crate::rules::daily::api::{Challenge, Today};
use crate::rules::daily::{Kind, Ranked, generate_level};
use crate::rules::engine::Game;
use crate::rules::snake::{GameBox, Modes};
use crate::rules::tiles::{Row, Tiles};
use crate::text::{self, say};

/// What the daily's page asks of a game.
pub trait DailyGame: Playable + Ranked {
    fn still(setup: Self::Setup) -> AnyView;
    /// A round on the ranked board, with no `offers` on the card but these.
    fn ranked(round: Round<Self>, offers: ViewFn) -> AnyView;
}

impl DailyGame for GameBox {
    fn still(setup: Self::Setup) -> AnyView {
        view! { <Thumbnail setup /> }.into_any()
    }

    fn ranked(mut round: Round<Self>, offers: ViewFn) -> AnyView {
        // Until its first move it waits as a turn-based game does, so that hesitating costs nothing.
        let live = round.live;
        round.flow.tick_ms =
            Memo::new(move |_| live.game().tick_ms().filter(|_| live.peek().ticks() > 0));
        view! { <SnakeGame play=use_play(round) whole_page=true offers /> }.into_any()
    }
}

impl DailyGame for Tiles {
    fn still(setup: Self::Setup) -> AnyView {
        let square = |row: Row| format!("M{} {}h1v1h-1z", row.black, 3 - row.number);
        let black: String = Self::new(&setup).rows().take(4).map(square).collect();
        view! {
            <svg class="thumbnail" viewBox="0 0 4 4" aria-hidden="true">
                <path fill="#fff" stroke="#9aa59d" stroke-width=".03" d="M0 0h4v4H0zM1 0v4M2 0v4M3 0v4M0 1h4M0 2h4M0 3h4" />
                <path fill="#16211c" d=black />
            </svg>
        }
        .into_any()
    }

    fn ranked(round: Round<Self>, offers: ViewFn) -> AnyView {
        view! { <TilesGame round whole_page=true offers /> }.into_any()
    }
}

/// A board made from the date alone. It is never a server's, which picks its own at random.
pub fn board_of_date(day: &str, game: Kind, modes: Modes, tick_ms: u16) -> Challenge {
    let seed = day.replace('-', "").parse().unwrap_or(0);
    let level = generate_level(seed, modes).to_string();
    Challenge { day: day.to_owned(), rules: game.rules(), level, seed, tick_ms, game }
}

/// Today's rules, on other walls than today's.
pub fn warm_up_board(today: &Today) -> Challenge {
    let switched_on = today.modes.iter().map(|mode| (mode.as_str(), "on"));
    let mut modes = Modes::default();
    for (mode, value) in switched_on.chain([("edges", &*today.edges), ("foods", &*today.foods)]) {
        // One that this page does not know is left out.
        let _ = modes.set(mode, value);
    }
    board_of_date(&today.day, today.game, modes, today.tick_ms)
}

pub fn is_playable(board: &Challenge) -> bool {
    let is_valid = board.game == Kind::Tiles || GameBox::setup(board).is_some();
    is_valid && board.rules <= board.game.rules()
}

pub fn picture(board: &Challenge) -> Option<AnyView> {
    match board.game {
        Kind::Tiles => Tiles::setup(board).map(Tiles::still),
        _ => GameBox::setup(board).map(GameBox::still),
    }
}

/// A board to play as often as one likes, for no rank.
#[component]
pub fn Practice(
    board: Challenge,
    /// What the line above it says; "Unranked" if this is left out.
    #[prop(optional, into)]
    title: Option<Signal<String>>,
    /// Others have yet to play it for a rank, so its end card offers no link.
    #[prop(optional)]
    is_secret: bool,
    on_back: Callback<()>,
    /// Is told the score as a game ends, and `None` at any other phase.
    #[prop(optional)]
    on_result: Option<Callback<Option<u32>>>,
) -> impl IntoView {
    let game = match board.game {
        Kind::Tiles => again_and_again::<Tiles>(&board, is_secret, on_result),
        _ => again_and_again::<GameBox>(&board, is_secret, on_result),
    };
    view! {
        <div class="bar">
            <button on:click=move |_| on_back.run(())>{say(text::BACK)}</button>
            <span class="help" prop:textContent=title.unwrap_or(say(text::UNRANKED).into())></span>
        </div>
        {game}
    }
}

fn again_and_again<G: DailyGame>(
    board: &Challenge,
    is_secret: bool,
    on_result: Option<Callback<Option<u32>>>,
) -> Option<AnyView> {
    let setup = G::setup(board)?;
    let round = Round::<G>::dealt(move || setup.clone());
    Effect::new(move || {
        let is_ended = round.flow.phase.get().is_ended();
        if let Some(on_result) = on_result {
            untrack(|| on_result.run(is_ended.then(|| round.flow.score.get_untracked())));
        }
    });
    Some(if is_secret { G::ranked(round, ViewFn::default()) } else { G::playable(round) })
}
