//! A WebSocket to the site that the page came from.

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};

pub enum SocketEvent {
    Opened,
    Message(String),
    /// Also when it could not be opened.
    Closed,
}

/// Dropping it closes it, and nothing more is heard.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `path` is relative to the page.
    pub fn open(path: &str, hear: impl Fn(SocketEvent) + Copy + 'static) -> Option<Self> {
        let address = Url::new_with_base(path, &window().location().href().ok()?).ok()?;
        // `http` becomes `ws`, and `https` becomes `wss`.
        let socket = WebSocket::new(&address.href().replacen("http", "ws", 1)).ok()?;
        let listeners = [
            EventListener::new(&socket, "open", move |_| hear(SocketEvent::Opened)),
            EventListener::new(&socket, "close", move |_| hear(SocketEvent::Closed)),
            EventListener::new(&socket, "message", move |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                hear(SocketEvent::Message(text.unwrap_or_default()));
            }),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// What is sent before it has opened is lost.
    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
