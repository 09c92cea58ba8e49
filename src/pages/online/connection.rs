//! The page's connection to a room. It answers the server's beats, and connects again whenever it is lost.

use gloo_net::http::Method;
use leptos::prelude::*;

use crate::browser::clock::{now, use_clock};
use crate::browser::fresh_seed;
use crate::browser::http::{Reply, send};
use crate::browser::socket::{Socket, SocketEvent};
use crate::rules::daily::api::Refusal;
use crate::rules::duel::room::api::{
    ClientMessage, CloseReason, SILENCE_MS, ServerMessage, VERSION,
};

const WATCH_MS: u32 = 250;
/// A connection that is silent for this long is given up for a new one.
const PATIENCE_MS: f64 = 4000.0;
const RETRY_MS: u32 = 1000;
/// A proxy may pass on no sockets at all, so the wait for a first one doubles up to this many times.
const MOST_DOUBLINGS: u32 = 5;

/// Who comes, and where to.
pub struct Guest {
    pub path: String,
    pub secret: String,
    /// It may be empty.
    pub name: Signal<String>,
    /// Whether the room is worth waiting for while the server is away, as a group's is.
    pub is_lasting: bool,
}

/// Why there will be no more of a room.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Closed(CloseReason),
    NoServer,
}

#[derive(Clone, Copy)]
pub struct Connection {
    /// For how many milliseconds the server has been taken to miss this page, if it has.
    pub lost_for: RwSignal<Option<i64>>,
    pub end: RwSignal<Option<End>>,
    guest: StoredValue<Guest>,
    came_at: StoredValue<i64>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    /// How many sockets it has tried.
    sockets: StoredValue<u32>,
    /// When it last heard from the server, and when it last began to connect.
    times: StoredValue<(f64, f64)>,
    has_heard: StoredValue<bool>,
    /// A socket's number, and the least that the server's clock has seemed ahead on it.
    offset: StoredValue<(u32, i64)>,
    hear: Callback<ServerMessage>,
}

/// The page's clock, as the room's messages count it. It goes round after 24 days, and the next
/// few beats take that up.
pub fn page_time() -> i64 {
    (now() as i64 as i32).into()
}

pub fn new_secret() -> String {
    [(); 4].map(|()| format!("{:08x}", fresh_seed())).concat()
}

/// Whether this answer came from a host that has no GameBox behind it, such as a static one.
pub fn is_no_server(reply: &Reply) -> bool {
    let is_outage = reply.status >= 500 && reply.status != 501;
    !is_outage && serde_json::from_str::<Refusal>(&reply.text).is_err()
}

pub fn use_connection(guest: Guest, hear: Callback<ServerMessage>) -> Connection {
    let connection = Connection {
        lost_for: RwSignal::new(None),
        end: RwSignal::new(None),
        guest: StoredValue::new(guest),
        came_at: StoredValue::new(0),
        socket: StoredValue::new_local(None),
        sockets: StoredValue::new(0),
        times: StoredValue::new((now(), now())),
        has_heard: StoredValue::new(false),
        offset: StoredValue::new((0, 0)),
        hear,
    };
    connection.enter();
    use_clock(Memo::new(move |_| connection.end.get().is_none().then_some(WATCH_MS)), move || {
        connection.watch()
    });
    on_cleanup(move || connection.socket.dispose());
    connection
}

impl Connection {
    pub fn say(self, say: &ClientMessage) {
        if let (Some(socket), Ok(text)) = (&*self.socket.read_value(), serde_json::to_string(say)) {
            socket.send(&text);
        }
    }

    /// Comes to the room, in place of any other tab of this player's.
    pub fn enter(self) {
        self.came_at.set_value(js_sys::Date::now() as i64);
        self.end.set(None);
        self.connect();
    }

    pub fn close(self, why: End) {
        self.socket.set_value(None);
        self.end.set(Some(why));
    }

    /// Another for each socket. What was said on an earlier one may not have arrived.
    pub fn socket_number(self) -> u32 {
        self.sockets.get_value()
    }

    pub fn server_time(self) -> i64 {
        page_time() + self.offset.get_value().1
    }

    fn connect(self) {
        self.times.write_value().1 = now();
        *self.sockets.write_value() += 1;
        let socket = Socket::open(&self.guest.read_value().path, move |event| self.handle(event));
        self.socket.set_value(socket);
    }

    fn handle(self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => {
                let guest = self.guest.read_value();
                self.say(&ClientMessage::Hello {
                    version: VERSION,
                    player: guest.secret.clone(),
                    name: guest.name.get_untracked(),
                    at: page_time() as i32,
                    came_at: self.came_at.get_value(),
                });
            }
            SocketEvent::Message(text) => match serde_json::from_str(&text) {
                Ok(ServerMessage::Closed(CloseReason::Restart))
                    if self.guest.read_value().is_lasting => {}
                Ok(ServerMessage::Closed(why)) => self.close(End::Closed(why)),
                Ok(news) => self.pass_on(news),
                Err(_) => self.close(End::Closed(CloseReason::Outdated)),
            },
            SocketEvent::Closed => {
                self.socket.set_value(None);
                if !self.has_heard.get_value() && !self.guest.read_value().is_lasting {
                    self.check_for_server();
                }
            }
        }
    }

    fn pass_on(self, news: ServerMessage) {
        self.times.write_value().0 = now();
        self.has_heard.set_value(true);
        self.lost_for.maybe_update(|lost_for| lost_for.take().is_some());
        // A hidden tab's timers are slowed, and its messages are not. So the server keeps the beat.
        if let ServerMessage::Beat { offset } = news {
            self.note_offset(offset);
            self.say(&ClientMessage::Pulse { at: page_time() as i32 });
        }
        self.hear.run(news);
    }

    /// Each socket measures anew, since the page's clock may have stood still while the device slept.
    fn note_offset(self, offset: i64) {
        let (socket, mut least) = (self.socket_number(), self.offset.write_value());
        if least.0 != socket || offset < least.1 {
            *least = (socket, offset);
        }
    }

    fn watch(self) {
        let ((heard_at, tried_at), is_closed) =
            (self.times.get_value(), self.socket.read_value().is_none());
        let silence = (now() - heard_at) as i64;
        if silence > SILENCE_MS {
            self.lost_for.set(Some(silence - SILENCE_MS));
        }
        let failures = if self.has_heard.get_value() { 0 } else { self.socket_number() - 1 };
        let is_due = if is_closed {
            now() - tried_at > f64::from(RETRY_MS << failures.min(MOST_DOUBLINGS))
        } else {
            now() - heard_at.max(tried_at) > PATIENCE_MS
        };
        if is_due {
            self.connect();
        }
    }

    /// A socket never says why it failed, but a plain request to the same address does.
    fn check_for_server(self) {
        let path = self.guest.read_value().path.clone();
        leptos::task::spawn_local(async move {
            let reply = send(Method::GET, &path, None).await;
            if reply.is_some_and(|reply| is_no_server(&reply)) && !self.end.is_disposed() {
                self.close(End::NoServer);
            }
        });
    }
}
