//! A press such as Start must not be lost with the socket that it was sent on.

use leptos::prelude::*;

use super::Connection;
use crate::browser::clock::now;
use crate::rules::duel::room::api::ClientMessage;

/// An older press is forgotten, since nobody still expects it to take effect.
const KEPT_MS: f64 = 30_000.0;

struct Command<S> {
    message: ClientMessage,
    /// What the room was like at the press.
    state: Option<S>,
    pressed_at: f64,
}

/// Gives a way to send a command. If the next socket finds the room as it was, the latest command
/// is sent again. `view` is the server's latest view, and `state_of` picks what commands change.
pub fn use_commands<V: Send + Sync + 'static, S: PartialEq + Send + Sync + 'static>(
    connection: Connection,
    view: ReadSignal<Option<V>>,
    state_of: fn(&V) -> S,
) -> Callback<ClientMessage> {
    let waiting = StoredValue::new(None::<Command<S>>);
    Effect::new(move |last_socket: Option<u32>| {
        let (state, socket) = (view.read().as_ref().map(state_of), connection.socket_number());
        let mut waiting = waiting.write_value();
        waiting.take_if(|command| command.state != state || now() - command.pressed_at > KEPT_MS);
        if let Some(command) = &*waiting
            && last_socket != Some(socket)
        {
            connection.say(&command.message);
        }
        socket
    });
    Callback::new(move |message| {
        connection.say(&message);
        let state = view.read_untracked().as_ref().map(state_of);
        waiting.set_value(Some(Command { message, state, pressed_at: now() }));
    })
}
