//! A duel on one device, ready to play.

use leptos::prelude::*;

use super::local::LocalMatch;
use super::{Arena, Controls, DuelCard, MatchState, Players, Words, pattern_name};
use crate::components::round::root::use_pauses;
use crate::components::round::scores::pause_button;
use crate::components::round::share::replay_address;
use crate::components::round::{Phase, Root};
use crate::rules::duel::Side;
use crate::text::{self, say};

#[component]
pub fn DuelGame(
    local: LocalMatch,
    /// Whether it takes keys without being focused first, and may link to other pages.
    whole_page: bool,
    /// More to offer before a match and after it.
    #[prop(optional, into)]
    offers: ViewFn,
) -> impl IntoView {
    let (round, root) = (local.round, Root::new(whole_page));
    let (live, flow) = (round.live, round.flow);
    use_pauses(root, flow);
    let mut names = Side::BOTH.map(|side| pattern_name(side).to_owned());
    if local.strength.is_some() {
        names[Side::Two] = say(text::THE_COMPUTER).to_owned();
    }
    let you = local.strength.map(|_| Side::One);
    let players = Signal::stored(Players { names, you });
    let tally = Memo::new(move |_| local.before.get().after(&live.game()));
    let words = Signal::derive(move || match flow.phase.get() {
        Phase::Over => players.read().outcome(&live.peek(), tally.get()),
        Phase::Paused => Words::plain(say(text::PAUSED), ""),
        _ => Words::plain(
            say(text::FIRST_TO_THREE),
            say(if you.is_some() { text::AGAINST_COMPUTER } else { text::ON_THIS_DEVICE }),
        ),
    });
    let controls = you.map_or(Controls::Shared, Controls::Only).into();
    let state = MatchState {
        round,
        tally,
        players,
        controls,
        count: local.count.into(),
        turns: Memo::new(move |_| local.next_turns()).into(),
        words,
    };
    let card = move || {
        let phase = flow.phase.get_untracked();
        let (is_won, is_fresh) = (
            tally.get_untracked().winner().is_some(),
            phase == Phase::Ready && tally.get_untracked().rounds == 0,
        );
        let start = move |_| {
            root.focus();
            flow.start();
        };
        let caption = match phase {
            Phase::Paused => text::RESUME,
            _ if is_won => text::REMATCH,
            _ => text::START,
        };
        let give_up = move |_| {
            root.focus();
            local.start_over();
        };
        let watch = (whole_page && phase.is_ended()).then(|| {
            view! { <a class="button watch" href=replay_address(&live.replay().to_code()).to_string()>{say(text::WATCH)}</a> }
        });
        let more = match is_won || is_fresh {
            true => offers.run(),
            false => {
                view! { <button class="onward" on:click=give_up>{say(text::NEW_MATCH)}</button> }
                    .into_any()
            }
        };
        view! {
            <DuelCard state>
                <button class="primary" aria-disabled=move || flow.just_ended.get().to_string() on:click=start>{say(caption)}</button>
                {more}
                {watch}
            </DuelCard>
        }
    };
    let steer = Callback::new(move |(side, way)| local.steer(side, way));
    let facing = Callback::new(move |side| local.facing(side));
    view! { <Arena state root steer facing card tools=move || pause_button(flow) /> }
}
