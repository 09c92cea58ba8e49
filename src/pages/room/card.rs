//! What a room's card offers: Start, the link to send, a name, and the replay.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::create::room_path;
use super::visit::Visit;
use crate::browser::address::Address;
use crate::browser::sharing::{Sent, send};
use crate::components::round::Phase;
use crate::components::round::share::replay_address;
use crate::components::ui::notice::complaint;
use crate::games::duel::{DuelCard, MatchState};
use crate::pages::online::{Connection, TypedCode, qr_code};
use crate::rules::daily::{NameError, clean_name};
use crate::rules::duel::Side;
use crate::rules::duel::room::api::View;
use crate::text::{self, fill, say};

#[component]
pub fn RoomCard(
    state: MatchState,
    view: Memo<View>,
    visit: Visit,
    ready: Callback<()>,
    id: String,
) -> impl IntoView {
    let phase = state.round.flow.phase.get_untracked();
    let is_seated = Memo::new(move |_| view.read().you.is_some() && phase != Phase::Paused);
    let is_watching = Memo::new(move |_| view.read().you.is_none() && phase != Phase::Paused);
    let has_free_seat = Memo::new(move |_| view.read().seats.contains(&None));
    // Not during a match, which a phone would forfeit. And in a tab of its own, so that the seat is not left.
    let watch = state.tally.get_untracked().winner().map(|_| {
        let href = replay_address(&state.round.live.replay().to_code()).to_string();
        view! { <a class="button watch" href=href target="_blank">{say(text::WATCH)}</a> }
    });
    view! {
        <DuelCard state>
            {move || is_seated.get().then(|| start(state, view, visit.connection, ready))}
            {move || has_free_seat.get().then(|| invitation(&id))}
            {move || (is_seated.get() && phase == Phase::Ready).then(|| name_field(visit))}
            {watch}
            // On a phone any card but the pause's hides the hint under the board, which says this.
            <Show when=move || is_watching.get()>
                <p class="nudge">{say(text::WATCHING)}</p>
            </Show>
        </DuelCard>
    }
}

fn start(
    state: MatchState,
    view: Memo<View>,
    connection: Connection,
    ready: Callback<()>,
) -> impl IntoView {
    let is_ready = move |side: Option<Side>| {
        side.is_some_and(|side| view.read().seats[side].as_ref().is_some_and(|seat| seat.is_ready))
    };
    let (own, other) = (move || view.read().you, move || view.read().you.map(Side::other));
    let about_other = move |phrase| {
        other().map(|side| fill(phrase, &[&state.players.read().names[side]])).unwrap_or_default()
    };
    let caption = move || match is_ready(own()) {
        true => about_other(text::WAITING_FOR),
        false if state.tally.get().winner().is_some() => say(text::REMATCH).to_owned(),
        false => say(text::START).to_owned(),
    };
    let is_off = move || {
        let is_lost = connection.lost_for.read().is_some();
        (is_lost || is_ready(own()) || state.round.flow.just_ended.get()).to_string()
    };
    view! {
        <button class="primary" aria-disabled=is_off on:click=move |_| ready.run(()) prop:textContent=caption></button>
        <p class="nudge" aria-live="polite" prop:textContent=move || if is_ready(other()) { about_other(text::IS_READY) } else { String::new() }></p>
    }
}

fn invitation(id: &str) -> impl IntoView + use<> {
    let link = Address::to(&format!("room/{id}"), "", "").link();
    let (sent, shown, qr) = (RwSignal::new(None), link.clone(), qr_code(&link));
    let offer = move |_| {
        send(say(text::COME_AND_PLAY), &link, move |outcome| {
            sent.try_set(Some(outcome));
        })
    };
    let caption = move || {
        say(if sent.get() == Some(Sent::Copied) { text::LINK_COPIED } else { text::SEND_LINK })
    };
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="room-link">
            <input readonly aria-label=say(text::LINK_TO_SEND) value=shown on:focus=select />
            <button aria-live="polite" on:click=offer prop:textContent=caption></button>
        </div>
        <details class="room-code">
            <summary>{say(text::CODE_AND_QR)}</summary>
            <div>{qr} <TypedCode path=format!("{}/code", room_path(id)) body=None /></div>
        </details>
    }
}

fn name_field(visit: Visit) -> impl IntoView {
    let is_bad = RwSignal::new(false);
    let rename = move |event| {
        let name = clean_name(&event_target_value(&event));
        is_bad.set(!matches!(name, Ok(_) | Err(NameError::Empty)));
        visit.rename(name.unwrap_or_default());
    };
    view! {
        <input class="own-name" aria-label=say(text::YOUR_NAME) placeholder=say(text::YOUR_NAME) autocomplete="nickname" value=visit.player.name.get_untracked() on:change=rename />
        {move || is_bad.get().then(|| complaint(say(text::BAD_NAME)))}
    }
}
