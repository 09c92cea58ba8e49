//! Runs a visitor's JavaScript where it can reach nothing. `public/sandbox.js` is the other end.

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use serde::Deserialize;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, HtmlIFrameElement, MessageChannel, MessageEvent, MessagePort};

/// How long the frame or a worker may take to arrive.
const PATIENCE_MS: u32 = 20_000;

#[derive(Deserialize)]
pub struct Reply {
    pub kind: Kind,
    pub text: String,
    /// Of an error, from 1; 0 if it is not known.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Answer,
    Error,
    /// The code has no function `steer`.
    NoSteer,
    /// A line that was written to the console. The reply is still to come.
    Log,
}

/// A hidden frame. Dropping it ends its worker, even in an endless loop.
pub struct Sandbox {
    frame: HtmlIFrameElement,
}

impl Sandbox {
    pub async fn open() -> Option<Self> {
        let frame: HtmlIFrameElement = document().create_element("iframe").ok()?.unchecked_into();
        frame.set_hidden(true);
        frame.set_src("sandbox.html");
        let mut loads = Inbox::of(&frame, "load");
        document().body()?.append_child(&frame).ok()?;
        let sandbox = Self { frame };
        loads.next(PATIENCE_MS).await?;
        Some(sandbox)
    }

    /// A new worker, in place of the one before it.
    pub async fn worker(&self) -> Option<Worker> {
        let channel = MessageChannel::new().ok()?;
        let port = channel.port1();
        let mut inbox = Inbox::of(&port, "message");
        port.start();
        let (frame, ports) = (self.frame.content_window()?, Array::of1(&channel.port2()));
        frame.post_message_with_transfer(&JsValue::NULL, "*", &ports).ok()?;
        inbox.next(PATIENCE_MS).await?;
        Some(Worker { port, inbox })
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.frame.remove();
    }
}

pub struct Worker {
    port: MessagePort,
    inbox: Inbox,
}

impl Worker {
    /// Sends the code the first time, and a game each time after. `None` if no reply comes in time.
    pub async fn ask(
        &mut self,
        text: &str,
        patience_ms: u32,
        log: impl Fn(String),
    ) -> Option<Reply> {
        self.port.post_message(&text.into()).ok()?;
        let _alarm = self.inbox.alarm(patience_ms);
        loop {
            let message: MessageEvent = self.inbox.receiver.next().await??.unchecked_into();
            let reply: Reply = serde_json::from_str(&message.data().as_string()?).ok()?;
            if reply.kind != Kind::Log {
                return Some(reply);
            }
            log(reply.text);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.port.close();
    }
}

/// Events of one name, to wait for one at a time.
struct Inbox {
    /// `None` stands for a wait that ran out.
    sender: UnboundedSender<Option<web_sys::Event>>,
    receiver: UnboundedReceiver<Option<web_sys::Event>>,
    _listener: EventListener,
}

impl Inbox {
    fn of(target: &EventTarget, name: &'static str) -> Self {
        let (sender, receiver) = unbounded();
        let post = sender.clone();
        let listen = move |event: &web_sys::Event| drop(post.unbounded_send(Some(event.clone())));
        Self { sender, receiver, _listener: EventListener::new(target, name, listen) }
    }

    async fn next(&mut self, patience_ms: u32) -> Option<web_sys::Event> {
        let _alarm = self.alarm(patience_ms);
        self.receiver.next().await?
    }

    /// Ends the wait after this long, unless it is dropped first.
    fn alarm(&self, patience_ms: u32) -> Timeout {
        let sender = self.sender.clone();
        Timeout::new(patience_ms, move || drop(sender.unbounded_send(None)))
    }
}
