//! What surrounds a duel, wherever it is played: the tally, who is who, the count and the card.

use leptos::prelude::*;

use super::picture::DuelPicture;
use super::sounds::use_sounds;
use super::{Controls, MatchState};
use crate::components::round::card::{card_class, confetti};
use crate::components::round::root::game_root;
use crate::components::round::scores::sound_button;
use crate::components::round::{Phase, Root};
use crate::games::snake::TURN_NOTES;
use crate::games::snake::steering::use_steering;
use crate::rules::duel::Side;
use crate::rules::engine::Game;
use crate::rules::snake::Direction;
use crate::text::{self, say};

const CLASSES: [&str; 2] = ["one", "two"];

#[component]
pub fn Arena(
    state: MatchState,
    root: Root,
    /// Returns whether the snake will turn.
    steer: Callback<(Side, Direction), bool>,
    /// The way that a snake will face after its waiting turns.
    facing: Callback<Side, Direction>,
    /// Made again for each phase in which the round is not running.
    #[prop(into)]
    card: ViewFn,
    /// Buttons for the line above the board.
    #[prop(optional, into)]
    tools: ViewFn,
) -> impl IntoView {
    let (live, flow) = (state.round.live, state.round.flow);
    let speaker = use_sounds(state, root);
    let steered = move |side| state.controls.get_untracked().side(side);
    let steer = move |side, way: Direction| {
        if steered(side).is_some_and(|side| steer.run((side, way))) {
            speaker.play(&[TURN_NOTES[way as usize]], 0.35);
        }
    };
    let is_for_two = move || state.controls.get_untracked() == Controls::Shared;
    let press = use_steering(
        root,
        is_for_two,
        move |side| facing.run(steered(side).unwrap_or(side)),
        steer,
    );
    let phase = Memo::new(move |_| flow.phase.get());
    let over_board = move || {
        match phase.get() {
        Phase::Beat => view! { <p class="count" aria-hidden="true" prop:textContent=move || state.count.get().to_string()></p> }.into_any(),
        Phase::Running => ().into_any(),
        _ => untrack(|| card.run()),
    }
    };
    let is_labelled = Memo::new(move |_| {
        !phase.get().is_ended() && (phase.get() != Phase::Running || live.game().ticks() == 0)
    });
    let labels =
        move || move || is_labelled.get().then(|| Side::BOTH.map(|side| label(state, side)));
    let player = move |side: Side| {
        view! {
            <p class=format!("player {}", CLASSES[side])>
                <bdi prop:textContent=move || state.players.read().names[side].clone()></bdi>
                <span title=say(text::ITS_LENGTH) prop:textContent=move || live.at_milestones().snake(side).length().to_string()></span>
            </p>
        }
    };
    let (controls, spoken) =
        (Memo::new(move |_| state.controls.get()), Memo::new(move |_| state.spoken()));
    let inside = view! {
        {over_board}
        <div class="scores">
            {player(Side::One)}
            <b data-score="" prop:textContent=move || state.score()></b>
            {player(Side::Two)}
            {tools.run()}
            {sound_button()}
        </div>
        <div class="stage"><DuelPicture live turns=state.turns over=labels /></div>
        {move || controls.get().view(press)}
    };
    game_root(root, flow, ("duel", text::DUEL), move || spoken.get(), inside)
}

/// Says at a snake's head whose it is.
fn label(state: MatchState, side: Side) -> impl IntoView {
    let duel = state.round.live.game();
    let (head, height) = (duel.snake(side).head().cell, duel.board().size().height());
    // The two begin in neighbouring rows, so they are labelled away from each other where there is space.
    let is_above =
        if side == Side::One { head.row >= height / 5 } else { head.row >= height - height / 5 };
    let class = format!("tag {} {}", CLASSES[side], if is_above { "over" } else { "under" });
    view! {
        <div class=class style=format!("--column:{};--row:{}", head.column, head.row) aria-hidden="true">
            <bdi>{state.players.read().names[side].clone()}</bdi>
            {state.controls.get().label(side).map(|hint| hint.view(""))}
        </div>
    }
}

/// The card's words, above whatever it offers.
#[component]
pub fn DuelCard(state: MatchState, children: Children) -> impl IntoView {
    let (words, duel) = (state.words, state.round.live.peek().clone());
    let has_ended = state.round.flow.phase.get_untracked().is_ended();
    let loser = Side::BOTH.into_iter().find(|&side| duel.loss(side).is_some());
    let depth = |side| {
        (100 * u32::from(duel.snake(side).head().cell.row) + 50)
            / u32::from(duel.board().size().height())
    };
    // The card keeps clear of the crash.
    let class = card_class(loser.map(depth).filter(|&depth| depth >= 60).unwrap_or(0));
    let is_triumph = Memo::new(move |_| words.read().is_triumph);
    view! {
        {move || confetti(is_triumph.get())}
        <div class=class>
            <h2 class:triumph=is_triumph prop:textContent=move || words.read().headline.clone()></h2>
            <p class=if has_ended { "outcome" } else { "remark" }>
                {move || (has_ended && state.has_score()).then(|| view! { <b data-result="" prop:textContent=move || state.score()></b> })}
                <span prop:textContent=move || words.read().detail.clone()></span>
            </p>
            <div class="actions">{children()}</div>
        </div>
    }
}
