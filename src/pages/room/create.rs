//! Making a room, and what is offered when there is none to be had.

use gloo_net::http::Method;
use leptos::prelude::*;

use crate::browser::address::Address;
use crate::browser::fresh_seed;
use crate::browser::http::send;
use crate::components::settings::Settings;
use crate::components::ui::document::loading;
use crate::pages::online::is_no_server;
use crate::rules::daily::api::Refusal;
use crate::rules::duel::room::api::{CreatedRoom, ROUTE_DIGITS};
use crate::text::{self, Phrase, say};

pub fn room_path(id: &str) -> String {
    format!("api/rooms/{id}")
}

async fn make() -> Result<String, Phrase> {
    let route = format!("{:08x}", fresh_seed());
    let reply = send(Method::POST, &room_path(&route[..ROUTE_DIGITS]), None)
        .await
        .ok_or(text::SERVER_AWAY)?;
    if let Ok(CreatedRoom { room }) = serde_json::from_str(&reply.text) {
        return Ok(room);
    }
    Err(match reply.status {
        _ if is_no_server(&reply) => text::ROOMS_NEED_SERVER,
        429 => text::TOO_MANY_ROOMS,
        503 if serde_json::from_str::<Refusal>(&reply.text).is_ok() => text::NO_ROOM_TO_SPARE,
        _ => text::SERVER_AWAY,
    })
}

/// Makes a room, and moves to its address in place of this one, so that Back does not make another.
#[component]
pub fn NewRoom() -> impl IntoView {
    let (address, made) = (Settings::shared().address, LocalResource::new(make));
    Effect::new(move || {
        if let Some(Ok(id)) = made.get() {
            let room = Address { path: format!("room/{id}"), ..address.get_untracked() };
            room.show();
            address.set(room);
        }
    });
    move || match made.get() {
        Some(Err(why)) => no_room(
            why,
            view! { <button on:click=move |_| made.refetch()>{say(text::TRY_AGAIN)}</button> }
                .into_any(),
        ),
        _ => loading(),
    }
}

/// Says why, and offers the other two ways to play. `again` is left out where there is no server.
pub fn no_room(why: Phrase, again: AnyView) -> AnyView {
    view! {
        <div class="message no-room">
            <p role="alert">{say(why)}</p>
            <div class="actions">
                {(why != text::ROOMS_NEED_SERVER).then_some(again)}
                <a class="button" href="#/duel">{say(text::ON_ONE_DEVICE)}</a>
                <a class="button" href="#/duel?rival=normal">{say(text::PLAY_COMPUTER)}</a>
            </div>
        </div>
    }
    .into_any()
}
