//! A room on the screen: the arena, with the room's players and what it has to tell them.

use leptos::prelude::*;

use super::card::RoomCard;
use super::create::no_room;
use super::visit::{Visit, use_visit};
use crate::browser::gamepad::Button;
use crate::browser::keyboard::use_keys;
use crate::browser::listener::use_listener;
use crate::browser::wake_lock::use_wake_lock;
use crate::components::round::history::use_history;
use crate::components::round::{Phase, Root};
use crate::components::ui::document::loading;
use crate::games::duel::{Arena, Controls, MatchState, Players, Words, pattern_name};
use crate::pages::online::End;
use crate::rules::duel::Side;
use crate::rules::duel::room::api::{CloseReason, GRACE_MS, Interruption, View};
use crate::text::{self, Phrase, fill, say};

/// A page that has heard nothing for this long says so, and goes on trying.
const FIRST_PATIENCE_MS: i64 = 4000;

#[component]
pub fn RoomScreen(id: String) -> impl IntoView {
    let visit = use_visit(&id);
    let is_in = Memo::new(move |_| visit.remote.view.read().is_some());
    let is_slow = Memo::new(move |_| {
        !is_in.get() && visit.connection.lost_for.get() > Some(FIRST_PATIENCE_MS)
    });
    move || {
        match visit.connection.end.get().map(in_words) {
        Some(why) if why == text::OPEN_ELSEWHERE => no_room(
            why,
            view! { <button class="primary" on:click=move |_| visit.connection.enter()>{say(text::USE_THIS_TAB)}</button> }.into_any(),
        ),
        Some(why) => no_room(
            why,
            view! { <a class="button primary" href="#/room">{say(text::NEW_ROOM)}</a> }.into_any(),
        ),
        None if is_in.get() => view! { <Match visit id=id.clone() /> }.into_any(),
        None if is_slow.get() => no_room(text::SERVER_AWAY, ().into_any()),
        None => loading(),
    }
    }
}

fn in_words(end: End) -> Phrase {
    match end {
        End::NoServer => text::ROOMS_NEED_SERVER,
        End::Closed(CloseReason::NoSuchRoom) => text::NO_SUCH_ROOM,
        End::Closed(CloseReason::Full) => text::ROOM_IS_FULL,
        End::Closed(CloseReason::Idle) => text::ROOM_WAS_IDLE,
        End::Closed(CloseReason::Restart) => text::SERVER_RESTARTS,
        End::Closed(CloseReason::Replaced) => text::OPEN_ELSEWHERE,
        End::Closed(CloseReason::Outdated) => text::PAGE_OUTDATED,
        End::Closed(CloseReason::Refused) => text::CONNECTION_REFUSED,
    }
}

#[component]
fn Match(visit: Visit, id: String) -> impl IntoView {
    let (remote, root) = (visit.remote, Root::new(true));
    let (round, flow) = (remote.round, remote.round.flow);
    let view = Memo::new(move |_| {
        remote.view.get().expect("a match is shown once the room has been seen")
    });
    let players = Memo::new(move |_| {
        let view = view.read();
        Players {
            names: Side::BOTH
                .map(|side| called(view.seats[side].as_ref().map_or("", |seat| &seat.name), side)),
            you: view.you,
        }
    });
    let tally = Memo::new(move |_| view.read().tally.after(&round.live.game()));
    let words = Memo::new(move |_| {
        let (view, players) = (view.read(), players.read());
        let usual = || match (&view.interruption, flow.phase.get()) {
            (Some(how), _) => interrupted(how, &players),
            (None, Phase::Over) => players.outcome(&round.live.game(), tally.get()),
            (None, _) if view.seats.contains(&None) => {
                Words::plain(say(text::INVITE), say(text::SEND_THIS_LINK))
            }
            (None, _) if view.you.is_none() => {
                Words::plain(say(text::FIRST_TO_THREE), say(text::PLAYERS_GET_READY))
            }
            (None, _) => Words::plain(say(text::FIRST_TO_THREE), say(text::BOTH_PRESS_START)),
        };
        absence(visit, &view, &players).unwrap_or_else(usual)
    });
    let controls =
        Signal::derive(move || players.read().you.map_or(Controls::Watching, Controls::Only));
    let state = MatchState {
        round,
        tally,
        players: players.into(),
        controls,
        count: remote.count.into(),
        turns: remote.turns.into(),
        words: words.into(),
    };
    // A watcher's replays are not the place for other people's games.
    let is_seated = Memo::new(move |_| view.read().you.is_some());
    Effect::new(move |_| is_seated.get().then(|| use_history(round, None)));

    let ready = Callback::new(move |()| {
        if !flow.just_ended.get_untracked() {
            visit.set_ready(true);
        }
    });
    root.wire(move |_, keys| {
        use_keys(
            keys,
            |key| ["Space", "Enter"].contains(&key).then_some(()),
            move |()| ready.run(()),
        )
    });
    root.wire_gamepads(move |_, button| {
        if button == Button::Confirm {
            ready.run(());
        }
    });
    use_wake_lock();
    // Someone who has gone off to send the link would miss the first round.
    use_listener(&document(), "visibilitychange", move |_| {
        if document().hidden() && view.read_untracked().seats.contains(&None) {
            visit.set_ready(false);
        }
    });
    let card = move || view! { <RoomCard state view visit ready id=id.clone() /> };
    let watchers = move || {
        let (count, label) =
            (move || view.read().watchers, move || fill(text::WATCHERS, &[&view.read().watchers]));
        view! { <span class="watchers" role="img" hidden=move || count() == 0 aria-label=label title=label prop:textContent=move || count().to_string()></span> }
    };
    let steer = Callback::new(move |(_, way)| visit.steer(way));
    let facing = Callback::new(move |side| visit.facing(side));
    view! { <Arena state root steer facing card tools=watchers /> }
}

fn called(name: &str, side: Side) -> String {
    if name.is_empty() { pattern_name(side) } else { name }.to_owned()
}

fn interrupted(how: &Interruption, players: &Players) -> Words {
    match how {
        Interruption::Forfeit { side, name } => {
            // The seat's next player may be someone else, with the same pattern for a name.
            let detail = if players.you == Some(*side) {
                say(text::SEAT_WAS_FORFEITED).to_owned()
            } else {
                fill(text::DID_NOT_RETURN, &[&called(name, *side)])
            };
            Words { is_triumph: false, ..players.match_won(side.other(), detail) }
        }
        Interruption::Outage => Words::plain(say(text::BOTH_WERE_AWAY), say(text::MATCH_GOES_ON)),
        Interruption::CalledOff => Words::plain(say(text::CALLED_OFF), say(text::BOTH_STAYED_AWAY)),
    }
}

/// Who is away, this page or a player, and for how long the seat is kept.
fn absence(visit: Visit, view: &View, players: &Players) -> Option<Words> {
    let kept = |phrase, millis: i64| fill(phrase, &[&((millis + 999) / 1000).max(1)]);
    if let Some(lost_for) = visit.connection.lost_for.get() {
        let has_seat = view.you.is_some() && lost_for < GRACE_MS;
        let detail = if has_seat {
            kept(text::SEAT_IS_KEPT, GRACE_MS - lost_for)
        } else {
            say(text::STILL_TRYING).to_owned()
        };
        return Some(Words::plain(say(text::YOU_ARE_AWAY), &detail));
    }
    // Whoever leaves a match that has been decided is not waited for aloud, until a rematch is wanted.
    let is_decided = view.tally.after(&visit.remote.round.live.peek()).winner().is_some()
        || matches!(view.interruption, Some(Interruption::Forfeit { .. }));
    let wants_more = view.seats.iter().flatten().any(|seat| seat.is_ready);
    let away = |side: Side| Some((side, view.seats[side].as_ref()?.kept_until?));
    let (side, until) = Side::BOTH.into_iter().find_map(away)?;
    let are_both_away = away(side.other()).is_some();
    if is_decided && !wants_more && !are_both_away {
        return None;
    }
    let left = until - visit.remote.time.get();
    Some(if are_both_away {
        Words::plain(say(text::BOTH_ARE_AWAY), &kept(text::SEATS_ARE_KEPT, left))
    } else {
        Words::plain(&fill(text::IS_AWAY, &[&players.names[side]]), &kept(text::SEAT_IS_KEPT, left))
    })
}
