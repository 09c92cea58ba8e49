//! `#/room` makes a room for a duel online, and `#/room/ID` is that room.

use leptos::prelude::*;

use super::create::NewRoom;
use super::screen::RoomScreen;
use crate::components::ui::document::{PageTitle, dead_end};
use crate::text::{self, say};

pub fn room_page(id: &str) -> AnyView {
    // The id becomes part of a request's path.
    if id.len() > 64 || !id.chars().all(|letter| letter.is_ascii_alphanumeric()) {
        return dead_end(say(text::NO_SUCH_ROOM));
    }
    match id {
        "" => view! { <PageTitle title=text::DUEL /> <NewRoom /> }.into_any(),
        _ => view! { <PageTitle title=text::DUEL /> <RoomScreen id=id.to_ascii_lowercase() /> }
            .into_any(),
    }
}
