//! Plays 500 rooms at once on the real server, on loopback, and prints a table. docs/performance.md gives the method.

#[path = "shared/figures.rs"]
mod figures;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/shared/http.rs"]
mod http;

use std::process::Stdio;
use std::time::{Duration, Instant};

use figures::{peak_memory, percentile};
use futures::{SinkExt, StreamExt};
use gamebox::duel::room::api::{ClientMessage, RoomState, ServerMessage, Turn, VERSION};
use gamebox::snake::{Direction, Speed};
use http::{Client, Served, player};
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const ROOMS: u32 = 500;
const LENGTH: Duration = Duration::from_secs(45);

/// Goes round a small square, round after round. Returns how late each tick arrived, in milliseconds.
async fn play(address: String, number: u32, began: Instant) -> Vec<f64> {
    tokio::time::sleep(Duration::from_millis(u64::from(number) * 3)).await;
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(address, Some(config), true).await.unwrap();
    let (now, period) =
        (|| began.elapsed().as_secs_f64() * 1e3, Speed::default().millis().unwrap());
    let (mut lateness, mut offset, mut due, mut tick, mut side) = (Vec::new(), i64::MAX, 0, 0, 0);
    let mut state = RoomState::Waiting;
    let mut say = Some(ClientMessage::Hello {
        version: VERSION,
        player: player(number),
        name: String::new(),
        at: now() as i32,
        came_at: 0,
    });
    while began.elapsed() < LENGTH {
        if let Some(say) = say {
            socket.send(Message::text(serde_json::to_string(&say).unwrap())).await.unwrap();
        }
        let message = socket.next().await.unwrap().unwrap();
        say = match serde_json::from_str(message.to_text().unwrap()).unwrap() {
            // The quickest trip on loopback takes next to no time, which leaves the clocks' difference.
            ServerMessage::Beat { offset: latest } => {
                offset = offset.min(latest);
                Some(ClientMessage::Pulse { at: now() as i32 })
            }
            ServerMessage::View(view) => {
                (side, state) = (view.you.unwrap() as usize, view.state);
                if let RoomState::Playing { from, at } = view.state {
                    (tick, due) = (from, at);
                }
                let is_ready = view.seats[side].as_ref().unwrap().is_ready;
                (view.state == RoomState::Waiting && !is_ready)
                    .then_some(ClientMessage::Ready(true))
            }
            ServerMessage::Tick(..) => {
                lateness.push(now() + (offset - due) as f64);
                (tick, due) = (tick + 1, due + i64::from(period));
                let way = Direction::ALL[(tick as usize / 3 + 2 * side) % 4];
                tick.is_multiple_of(3)
                    .then_some(ClientMessage::Turn(state, Turn { tick: tick + 1, way }))
            }
            ServerMessage::Turn(..) => None,
            other => panic!("the server said {other:?}"),
        };
    }
    lateness
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let database = format!("sqlite:{}", folder.path().join("rooms.db").display());
    let served =
        Served::start_with(&database, Stdio::null(), &[&format!("--rooms-per-address={ROOMS}")]);
    let client = Client::new(&served.origin);
    let make = |number| {
        client.send(&format!("POST /api/rooms/{number:04x}"), &[], "").unwrap().body["room"].take()
    };
    let rooms: Vec<_> = (0..ROOMS).map(make).collect();

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (began, origin) = (Instant::now(), served.origin.replacen("http", "ws", 1));
    let played = runtime.block_on(async {
        let address = |number: u32| {
            format!("{origin}/api/rooms/{}", rooms[number as usize / 2].as_str().unwrap())
        };
        (0..2 * ROOMS)
            .map(|number| play(address(number), number, began))
            .collect::<JoinSet<_>>()
            .join_all()
            .await
    });
    let (fewest, lateness) = (played.iter().map(Vec::len).min().unwrap(), played.concat());
    println!("| Measure | Figure | Target |\n| --- | --- | --- |");
    println!(
        "| Ticks received in {ROOMS} rooms | {}, and by each player {fewest} or more | |",
        lateness.len()
    );
    println!(
        "| How late, at the 99th percentile | {:.1} ms | under 20 |",
        percentile(lateness, 99)
    );
    println!("| The server's peak memory | {} | under 150 |", peak_memory(&served));
}
