//! Many visitors from one address, on a server that may open only 1,024 files.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use gamebox::duel::Side;
use gamebox::duel::room::api::{ClientMessage, ServerMessage, VERSION};
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::http::{Client, Served, player};
use crate::world::Scratch;

type Socket = WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>;

const PATIENCE: Duration = Duration::from_secs(60);

struct School {
    runtime: Runtime,
    served: Served,
    client: Client,
    _scratch: Scratch,
}

impl School {
    /// `ulimit -n` sets the hard limit too, which the server cannot raise. `-Sn` sets only the soft one.
    fn open(ulimit: &str, flags: &[&str]) -> Self {
        rlimit::increase_nofile_limit(8192).unwrap();
        let scratch = Scratch::sqlite();
        let mut child = Command::new("sh")
            .args(["-c", &format!(r#"ulimit {ulimit} 1024 && exec "$0" "$@""#)])
            .args([env!("CARGO_BIN_EXE_gamebox"), "serve", "--port=0", "--database", &scratch.url])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let origin = line.trim_start_matches("GameBox: ").trim_end_matches('/').to_owned();
        let (runtime, client) = (Runtime::new().unwrap(), Client::new(&origin));
        Self { runtime, served: Served { child, origin }, client, _scratch: scratch }
    }

    /// A room's id, or the status of the refusal.
    fn make(&self) -> Result<String, u16> {
        let answer = self.client.send("POST /api/rooms/0000", &[], "").unwrap();
        answer.body["room"].as_str().map(str::to_owned).ok_or(answer.status)
    }

    /// A socket that has said hello, or the status of the refusal.
    fn knock(&self, room: &str, number: u32) -> Result<Socket, u16> {
        let address = format!("{}/api/rooms/{room}", self.served.origin.replacen("http", "ws", 1));
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (player, name) = (player(number), String::new());
        let hello = ClientMessage::Hello { version: VERSION, player, name, at: 0, came_at: 0 };
        self.runtime.block_on(async {
            let connecting = connect_async_with_config(address, Some(config), true);
            match timeout(PATIENCE, connecting).await.expect("the server answers") {
                Ok((mut socket, _)) => {
                    socket.send(text(&hello)).await.unwrap();
                    Ok(socket)
                }
                Err(Error::Http(refusal)) => Err(refusal.status().as_u16()),
                Err(error) => panic!("{error}"),
            }
        })
    }

    /// Enters, and answers the beats until the task is aborted. `None` if the room is closed.
    fn enter(&self, room: &str, number: u32) -> Option<(Option<Side>, JoinHandle<()>)> {
        let mut socket = self.knock(room, number).unwrap();
        let ServerMessage::View(view) = self.runtime.block_on(next_news(&mut socket))? else {
            return None;
        };
        let stay = async move { while next_news(&mut socket).await.is_some() {} };
        Some((view.you, self.runtime.spawn(stay)))
    }
}

fn text(say: &ClientMessage) -> Message {
    Message::text(serde_json::to_string(say).unwrap())
}

/// Answers beats until other news comes. `None` once the socket has closed.
async fn next_news(socket: &mut Socket) -> Option<ServerMessage> {
    loop {
        let message = socket.next().await?.ok()?;
        match serde_json::from_str(message.to_text().ok()?).ok()? {
            ServerMessage::Beat { .. } => {
                socket.send(text(&ClientMessage::Pulse { at: 0 })).await.ok()?
            }
            news => return Some(news),
        }
    }
}

#[test]
fn on_default_flags_150_pairs_get_a_room_while_300_browsers_keep_connections_open() {
    let school = School::open("-n", &[]);
    let address = school.served.origin.trim_start_matches("http://");
    let ask = |_| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(b"GET /api/daily HTTP/1.1\r\nHost: school\r\n\r\n").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        stream
    };
    let (mut stays, mut connections) = (Vec::new(), Vec::new());
    for pair in 0..150 {
        connections.extend((0..6).map(ask));
        let room = school.make().unwrap();
        for (number, side) in (2 * pair..).zip(Side::BOTH) {
            let (seat, stay) = school.enter(&room, number).unwrap();
            assert_eq!(seat, Some(side));
            stays.push(stay);
        }
    }
    assert_eq!(school.client.get("/healthz").status, 200);
    assert!(stays.iter().all(|stay| !stay.is_finished()));
}

#[test]
fn an_address_that_fills_400_rooms_is_refused_another() {
    let school = School::open("-n", &["--rate-limit=0", "--start-limit=0"]);
    for number in 0..400 {
        school.enter(&school.make().unwrap(), number).unwrap();
    }
    assert_eq!(school.make(), Err(429));
}

#[test]
fn an_empty_room_gives_way_at_either_limit_and_one_in_use_does_not() {
    let schools = [("--rooms-per-address=2", 429), ("--rooms=2", 503)].map(|(flag, refusal)| {
        let school = School::open("-n", &[flag, "--start-limit=0"]);
        let [used, left] = [(); 2].map(|()| school.make().unwrap());
        let [_, (_, stay)] = [&used, &left].map(|room| school.enter(room, 1).unwrap());
        assert_eq!(school.make(), Err(refusal));
        stay.abort();
        (school, used, left)
    });
    for (school, used, left) in schools {
        let began = Instant::now();
        while school.make().is_err() {
            assert!(began.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(200));
        }
        assert_eq!([used, left].map(|room| school.enter(&room, 2).is_some()), [true, false]);
    }
}

/// Knocks 33 times at each of 32 rooms. Returns the sockets that were let in.
fn flood(school: &School, keep: impl Fn(Socket) -> JoinHandle<()>) -> Vec<JoinHandle<()>> {
    let mut kept = Vec::new();
    for _ in 0..32 {
        let room = school.make().unwrap();
        for number in 0..33 {
            match school.knock(&room, number) {
                Ok(socket) => kept.push(keep(socket)),
                Err(status) => assert_eq!(status, 503),
            }
        }
    }
    kept
}

#[test]
fn silent_sockets_do_not_stop_the_server_and_are_dropped() {
    let school = School::open("-n", &[]);
    let until_closed = async |mut socket: Socket| while let Some(Ok(_)) = socket.next().await {};
    let silent = flood(&school, |socket| school.runtime.spawn(until_closed(socket)));
    assert_eq!(school.client.get("/healthz").status, 200);
    let all_closed = async { timeout(PATIENCE, futures::future::join_all(silent)).await };
    school.runtime.block_on(all_closed).expect("the server hangs up");
    assert_eq!(school.enter(&school.make().unwrap(), 1).unwrap().0, Some(Side::One));
}

#[test]
fn rooms_take_half_of_the_descriptors_after_a_soft_limit_is_raised() {
    for (ulimit, let_in) in [("-n", 512), ("-Sn", 32 * 33)] {
        let school = School::open(ulimit, &[]);
        let stay = async |mut socket: Socket| while next_news(&mut socket).await.is_some() {};
        assert_eq!(flood(&school, |socket| school.runtime.spawn(stay(socket))).len(), let_in);
        assert_eq!(school.client.get("/healthz").status, 200);
    }
}
