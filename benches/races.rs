//! Runs 20 races of 60 players on the real server, on loopback, and prints a table.
//! docs/performance.md gives the method.

#[path = "shared/figures.rs"]
mod figures;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/shared/http.rs"]
mod http;

use std::collections::HashMap;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use figures::{peak_memory, percentile};
use futures::{SinkExt, StreamExt};
use gamebox::duel::room::api::{ClientMessage, ServerMessage, VERSION};
use gamebox::engine::{Game, Recording, Replay, Status};
use gamebox::rules::race::Runner;
use gamebox::rules::race::api::{MOST_RUNNERS, News, Request, View};
use gamebox::snake::{GameBox, Greedy, Level, Pilot, Setup, Size, write_moves};
use http::{Client, Served, player};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const RACES: usize = 20;
const COUNTDOWN: Duration = Duration::from_secs(5);
const TICK: Duration = Duration::from_millis(180);
/// The ticks of one minute, less the last second.
const TICKS: usize = 327;

/// When each member sent each letter of their log.
type Sent = Arc<Mutex<HashMap<String, Vec<Instant>>>>;

struct Page(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Page {
    async fn open(address: &str, player: String) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let mut page =
            Self(connect_async_with_config(address, Some(config), true).await.unwrap().0);
        let name = String::new();
        page.say(ClientMessage::Hello { version: VERSION, player, name, at: 0, came_at: 0 }).await;
        page
    }

    async fn say(&mut self, message: ClientMessage) {
        self.0.send(Message::text(serde_json::to_string(&message).unwrap())).await.unwrap();
    }

    async fn hear(&mut self) -> News {
        loop {
            let message = self.0.next().await.unwrap().unwrap();
            match serde_json::from_str(message.to_text().unwrap()).unwrap() {
                ServerMessage::Race(news) => return news,
                ServerMessage::Beat { .. } => self.say(ClientMessage::Pulse { at: 0 }).await,
                other => panic!("the server said {other:?}"),
            }
        }
    }

    async fn view(&mut self, is_it: impl Fn(&View) -> bool) -> View {
        loop {
            if let News::View(view) = self.hear().await
                && is_it(&view)
            {
                return view;
            }
        }
    }

    /// Answers the beats until `future` is done.
    async fn idle<T>(&mut self, future: impl Future<Output = T>) {
        tokio::select! {
            _ = future => {}
            _ = self.view(|_| false) => {}
        }
    }
}

/// Greedy plays, and starts again after each crash. All of a race's players tick together.
async fn play(address: String, number: u32, sent: Sent) {
    sleep(Duration::from_millis(u64::from(number) * 2)).await;
    let mut page = Page::open(&address, player(number)).await;
    let race = page.view(|view| view.race.is_some()).await.race.unwrap();
    let mut runner =
        Runner::new(Replay::<GameBox>::from_code(&race.board).unwrap().setup().clone());
    page.idle(sleep(COUNTDOWN)).await;
    let mut clock = interval(TICK);
    for from in 0..TICKS {
        page.idle(clock.tick()).await;
        let game = runner.recording().game();
        let letters = match game.status() {
            Status::Running => write_moves([Greedy.steer(game)].into_iter()),
            _ => "/".into(),
        };
        runner.extend(&letters);
        sent.lock()
            .unwrap()
            .entry(race.runners[0].member.clone())
            .or_default()
            .push(Instant::now());
        page.say(ClientMessage::Race(Request::Moves { race: race.id.clone(), from, letters }))
            .await;
    }
    page.say(ClientMessage::Race(Request::Done)).await;
    page.view(|view| view.race.is_none()).await;
}

/// Starts the race. Returns how long each move took from its player to here, in milliseconds.
async fn project(address: String, owner: String, sent: Sent) -> Vec<f64> {
    let mut page = Page::open(&address, owner).await;
    page.view(|view| view.ready == MOST_RUNNERS).await;
    let board = Recording::<GameBox>::new(Setup::new(Level::open(Size::CLASSIC), 0));
    let start = Request::Start { board: board.replay().to_code(), minutes: 1 };
    page.say(ClientMessage::Race(start)).await;
    let mut runners = page.view(|view| view.race.is_some()).await.race.unwrap().runners;
    let mut delays = Vec::new();
    loop {
        match page.hear().await {
            News::Moves(moves) => {
                for (index, letters) in moves {
                    let (runner, sent) = (&mut runners[index], sent.lock().unwrap());
                    let times = &sent[&runner.member][runner.log.len()..][..letters.len()];
                    delays.extend(times.iter().map(|time| time.elapsed().as_secs_f64() * 1e3));
                    runner.log += &letters;
                }
            }
            News::View(view) if view.race.is_none() => {
                assert_eq!(view.results.unwrap().rows.len(), MOST_RUNNERS);
                return delays;
            }
            other => panic!("the projector was told {other:?}"),
        }
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let database = format!("sqlite:{}", folder.path().join("races.db").display());
    let served = Served::start(&database, Stdio::null());
    let (client, sent) = (Client::new(&served.origin), Sent::default());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut projectors = JoinSet::new();
    for race in 0..RACES {
        let [group, owner] = client.found("Class");
        let address = format!("{}/api/rooms/{group}/race", served.origin.replacen("http", "ws", 1));
        for number in (0..MOST_RUNNERS).map(|place| (race * MOST_RUNNERS + place) as u32) {
            assert_eq!(client.try_join(&group, number, "Pupil").unwrap().status, 200);
            runtime.spawn(play(address.clone(), number, sent.clone()));
        }
        projectors.spawn_on(project(address, owner, sent.clone()), runtime.handle());
    }
    let delays = runtime.block_on(projectors.join_all()).concat();
    assert_eq!(delays.len(), RACES * MOST_RUNNERS * TICKS, "every move reaches its projector");
    println!("| Measure | Figure | Target |\n| --- | --- | --- |");
    println!("| Moves in {RACES} races of {MOST_RUNNERS} | {} | |", delays.len());
    let delay = percentile(delays, 99);
    println!(
        "| From a player to the projector, at the 99th percentile | {delay:.1} ms | under 100 |"
    );
    println!("| The server's peak memory | {} | under 150 |", peak_memory(&served));
}
