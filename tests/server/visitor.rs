//! Someone at the other end of a room's real WebSocket.

use std::net::TcpStream;
use std::time::Duration;

use gamebox::duel::room::api::{ClientMessage, CloseReason, ServerMessage, VERSION, View};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::http::player;

pub struct Visitor(pub WebSocket<TcpStream>);

impl Visitor {
    pub fn connect(origin: &str, room: &str) -> Self {
        let address = origin.trim_start_matches("http://");
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(tungstenite::client(format!("ws://{address}/api/rooms/{room}"), stream).unwrap().0)
    }

    pub fn enter(origin: &str, room: &str, number: u32) -> Self {
        let mut visitor = Self::connect(origin, room);
        visitor.0.send(text(&hello(number, VERSION))).unwrap();
        visitor
    }

    /// Reads, and answers the beats, until `pick` takes something.
    pub fn until<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> T {
        loop {
            let news = serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap();
            if let ServerMessage::Beat { .. } = news {
                let _ = self.0.send(text(&ClientMessage::Pulse { at: 0 }));
            }
            if let Some(picked) = pick(news) {
                return picked;
            }
        }
    }

    pub fn view(&mut self, is_it: impl Fn(&View) -> bool) -> View {
        self.until(|news| {
            if let ServerMessage::View(view) = news { Some(view).filter(&is_it) } else { None }
        })
    }

    pub fn why(&mut self) -> CloseReason {
        self.until(|news| if let ServerMessage::Closed(why) = news { Some(why) } else { None })
    }
}

pub fn hello(number: u32, version: u32) -> ClientMessage {
    ClientMessage::Hello { version, player: player(number), name: String::new(), at: 0, came_at: 0 }
}

pub fn text(say: &ClientMessage) -> Message {
    Message::text(serde_json::to_string(say).unwrap())
}
