//! The page's connection to a room. It answers the server's beats, and connects again whenever it is lost.

use gloo_net::http::Method;
use leptos::prelude::*;

use super::create::{is_no_server, room_path};
use crate::browser::clock::{now, use_clock};
use crate::browser::http::send;
use crate::browser::person::Person;
use crate::browser::socket::{Socket, SocketEvent};
use crate::browser::{fresh_seed, storage, tab};
use crate::components::round::challenge::NAME_KEY;
use crate::rules::daily::clean_name;
use crate::rules::duel::room::api::{
    ClientMessage, CloseReason, SILENCE_MS, ServerMessage, VERSION,
};
use crate::text::{self, Phrase};

const WATCH_MS: u32 = 250;
/// A connection that is silent for this long is given up for a new one.
const PATIENCE_MS: f64 = 4000.0;
const RETRY_MS: f64 = 1000.0;
/// The file of saves leaves it out, so that two devices which share their saves are two players.
pub const SECRET_KEY: &str = "room.secret";

#[derive(Clone, Copy)]
pub struct Connection {
    /// What the player is called. It may be empty.
    pub name: RwSignal<String>,
    /// For how many milliseconds the server has been taken to miss this page, if it has.
    pub lost_for: RwSignal<Option<i64>>,
    /// Why there will be no more of this room.
    pub end: RwSignal<Option<Phrase>>,
    /// Whoever came to the room, even if someone else takes over in another tab.
    person: Person,
    secret: StoredValue<String>,
    came_at: StoredValue<i64>,
    path: StoredValue<String>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    /// When it last heard from the server, and when it last began to connect.
    times: StoredValue<(f64, f64)>,
    has_heard: StoredValue<bool>,
    hear: Callback<ServerMessage>,
}

/// The page's clock, as the room's messages count it. It goes round after 24 days, and the next
/// few beats take that up.
pub fn page_time() -> i64 {
    (now() as i64 as i32).into()
}

pub fn use_connection(id: &str, hear: Callback<ServerMessage>) -> Connection {
    let person = Person::current();
    let name = storage::load_text(&person.key(NAME_KEY)).and_then(|name| clean_name(&name).ok());
    let connection = Connection {
        name: RwSignal::new(name.unwrap_or_default()),
        lost_for: RwSignal::new(None),
        end: RwSignal::new(None),
        person,
        secret: StoredValue::new(secret(person)),
        came_at: StoredValue::new(0),
        path: StoredValue::new(room_path(id)),
        socket: StoredValue::new_local(None),
        times: StoredValue::new((now(), now())),
        has_heard: StoredValue::new(false),
        hear,
    };
    connection.enter();
    use_clock(Memo::new(move |_| connection.end.get().is_none().then_some(WATCH_MS)), move || {
        connection.watch()
    });
    on_cleanup(move || connection.socket.dispose());
    connection
}

/// It brings this person back to their seat, from any tab.
fn secret(person: Person) -> String {
    let key = person.key(SECRET_KEY);
    storage::load_text(&key).or_else(|| tab::load(&key)).unwrap_or_else(|| {
        let secret = [(); 4].map(|()| format!("{:08x}", fresh_seed())).concat();
        storage::save(&key, &secret);
        // With a full store, the seat still outlasts a reload.
        if !storage::is_durable(&key) {
            tab::save(&key, &secret);
        }
        secret
    })
}

impl Connection {
    pub fn say(self, say: &ClientMessage) {
        if let (Some(socket), Ok(text)) = (&*self.socket.read_value(), serde_json::to_string(say)) {
            socket.send(&text);
        }
    }

    pub fn rename(self, name: String) {
        storage::save(&self.person.key(NAME_KEY), &name);
        self.say(&ClientMessage::Name(name.clone()));
        self.name.set(name);
    }

    /// Comes to the room, in place of any other tab of this player's.
    pub fn enter(self) {
        self.came_at.set_value(js_sys::Date::now() as i64);
        self.end.set(None);
        self.connect();
    }

    pub fn close(self, why: Phrase) {
        self.socket.set_value(None);
        self.end.set(Some(why));
    }

    fn connect(self) {
        self.times.write_value().1 = now();
        self.socket
            .set_value(Socket::open(&self.path.read_value(), move |event| self.handle(event)));
    }

    fn handle(self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.say(&ClientMessage::Hello {
                version: VERSION,
                player: self.secret.get_value(),
                name: self.name.get_untracked(),
                at: page_time() as i32,
                came_at: self.came_at.get_value(),
            }),
            SocketEvent::Message(text) => match serde_json::from_str(&text) {
                Ok(ServerMessage::Closed(why)) => self.close(in_words(why)),
                Ok(news) => self.pass_on(news),
                Err(_) => self.close(text::PAGE_OUTDATED),
            },
            SocketEvent::Closed => {
                self.socket.set_value(None);
                if !self.has_heard.get_value() {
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
        if let ServerMessage::Beat { .. } = news {
            self.say(&ClientMessage::Pulse { at: page_time() as i32 });
        }
        self.hear.run(news);
    }

    fn watch(self) {
        let ((heard_at, tried_at), is_closed) =
            (self.times.get_value(), self.socket.read_value().is_none());
        let silence = (now() - heard_at) as i64;
        if silence > SILENCE_MS {
            self.lost_for.set(Some(silence - SILENCE_MS));
        }
        if is_closed && now() - tried_at > RETRY_MS || now() - heard_at.max(tried_at) > PATIENCE_MS
        {
            self.connect();
        }
    }

    /// A socket never says why it failed, but a plain request to the same address does.
    fn check_for_server(self) {
        let path = self.path.get_value();
        leptos::task::spawn_local(async move {
            let reply = send(Method::GET, &path, None).await;
            if reply.is_some_and(|reply| is_no_server(&reply)) && !self.end.is_disposed() {
                self.close(text::ROOMS_NEED_SERVER);
            }
        });
    }
}

fn in_words(why: CloseReason) -> Phrase {
    match why {
        CloseReason::NoSuchRoom => text::NO_SUCH_ROOM,
        CloseReason::Full => text::ROOM_IS_FULL,
        CloseReason::Idle => text::ROOM_WAS_IDLE,
        CloseReason::Restart => text::SERVER_RESTARTS,
        CloseReason::Replaced => text::OPEN_ELSEWHERE,
        CloseReason::Outdated => text::PAGE_OUTDATED,
        CloseReason::Refused => text::CONNECTION_REFUSED,
    }
}
