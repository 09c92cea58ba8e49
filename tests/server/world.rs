//! Two instances that share a new database and a clock that the test sets.

use std::future::pending;
use std::sync::{Arc, Mutex};

use gamebox::rules::daily::Ranked;
use gamebox::rules::daily::api::{Attempt, Top};
use gamebox::rules::daily::groups::Week;
use gamebox::server::rooms::{RoomLimits, Rooms};
use gamebox::server::store::{Database, Schema, Store};
use gamebox::server::{Calendar, Daily, Limits, Rotation, connections, router};
use gamebox::snake::{GameBox, Greedy, fly, write_moves};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::http::{Answer, Client};

pub const DAY: &str = "2031-03-10";

/// An empty database.
pub struct Scratch {
    pub url: String,
    pub folder: TempDir,
}

impl Scratch {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite:{}", folder.path().join("daily.db").display()), folder }
    }

    pub fn new() -> Self {
        let mut scratch = Self::sqlite();
        if let Ok(server) = std::env::var("GAMEBOX_TEST_POSTGRES") {
            let name = format!("test_{}", getrandom::u64().unwrap());
            execute(&server, &format!("CREATE DATABASE {name}"));
            scratch.url = format!("{server}&dbname={name}");
        }
        scratch
    }
}

pub fn count(url: &str, table: &str) -> i64 {
    Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        query.fetch_one(&mut connection).await.unwrap()
    })
}

pub fn execute(url: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    });
}

pub struct World {
    pub clients: [Client; 2],
    pub stores: [Store; 2],
    pub runtime: Runtime,
    pub scratch: Scratch,
    time: Arc<Mutex<Timestamp>>,
}

impl World {
    pub fn new() -> Self {
        Self::with(Scratch::new(), "UTC", Limits::DEFAULT)
    }

    /// Starts at noon UTC on [`DAY`].
    pub fn with(scratch: Scratch, zone: &str, limits: Limits) -> Self {
        Self::rotating(scratch, zone, limits, &"snake".parse().unwrap())
    }

    pub fn rotating(scratch: Scratch, zone: &str, limits: Limits, rotation: &Rotation) -> Self {
        let runtime = Runtime::new().unwrap();
        let time = Arc::new(Mutex::new(format!("{DAY}T12:00:00Z").parse().unwrap()));
        let database = Database::from_url(&scratch.url).unwrap();
        let open = async || database.open(Schema::Upgrade).await.unwrap();
        let stores: [Store; 2] = runtime.block_on(async { tokio::join!(open(), open()) }).into();
        let clients = stores.clone().map(|store| {
            let time = time.clone();
            let clock = Arc::new(move || *time.lock().unwrap());
            let calendar = Calendar { zone: TimeZone::get(zone).unwrap(), clock };
            let routes = router(
                Daily { store, calendar, rotation: rotation.clone() },
                Rooms::new(RoomLimits::DEFAULT),
                limits,
                None,
            );
            let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
            let client = Client::new(&format!("http://{}", listener.local_addr().unwrap()));
            runtime.spawn(connections::serve(listener, routes, connections::IDLE, pending()));
            client
        });
        Self { clients, stores, runtime, scratch, time }
    }

    pub fn set_time(&self, time: &str) {
        *self.time.lock().unwrap() = time.parse().unwrap();
    }

    pub fn millis(&self) -> i64 {
        self.time.lock().unwrap().as_millisecond()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.clients[0].get(path)
    }

    /// `line` is a method and a path.
    pub fn send(&self, line: &str, body: serde_json::Value) -> Answer {
        self.clients[1].send(line, &[], &body.to_string()).unwrap()
    }

    pub fn enrol(&self, player: u32, name: &str) -> Answer {
        self.clients[0].try_enrol(player, name).unwrap()
    }

    pub fn begin(&self, player: u32, name: &str) -> Attempt {
        serde_json::from_value(self.enrol(player, name).body).unwrap()
    }

    /// Goes to the instance that did not begin the attempt.
    pub fn submit(&self, attempt: &Attempt, moves: &str) -> Answer {
        self.clients[1].try_submit(&attempt.attempt, moves).unwrap()
    }

    pub fn top(&self, day: &str) -> Top {
        serde_json::from_value(self.get(&format!("/api/daily/{day}/top")).body).unwrap()
    }

    /// Gives the member's id.
    #[track_caller]
    pub fn join(&self, group: &str, player: u32, name: &str) -> String {
        let answer = self.clients[1].try_join(group, player, name).unwrap();
        assert_eq!(answer.status, 200, "{}", answer.body);
        answer.body["member"].as_str().unwrap().to_owned()
    }

    pub fn week(&self, group: &str, day: &str) -> Week {
        serde_json::from_value(self.get(&format!("/api/groups/{group}/{day}/week")).body).unwrap()
    }

    /// The names in the public top 10, with `?` for each alias.
    pub fn public_names(&self, day: &str) -> Vec<String> {
        let mask = |name: String| if is_alias(&name) { "?".into() } else { name };
        self.top(day).entries.into_iter().map(|entry| mask(entry.name)).collect()
    }

    /// Runs `call` on `count` threads, half of them with each instance.
    pub fn at_once<T: Send>(&self, count: u32, call: impl Fn(&Client, u32) -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            let call = &call;
            let start = |index| scope.spawn(move || call(&self.clients[index as usize % 2], index));
            let threads: Vec<_> = (0..count).map(start).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        })
    }

    /// Gives [`DAY`] a known board, so that a test can write its logs out. Running straight on eats
    /// at the second tick and hits the wall at the ninth.
    pub fn with_corridor() -> Self {
        let world = Self::new();
        let level = "food: 4,1 0,0\n...........\nssc........\n...........\n";
        let closes_at = "2031-03-11T00:15:00Z".parse::<Timestamp>().unwrap().as_millisecond();
        let row = format!("'{DAY}', 1, '{level}', 7, 150, {closes_at}, 0");
        execute(&world.scratch.url, &format!("INSERT INTO days VALUES ({row})"));
        world
    }
}

/// Such as `Mamba 482`.
pub fn is_alias(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(_, number)| matches!(number.parse(), Ok(100..1000)))
}

/// A log that chases food, and its score.
pub fn chase(attempt: &Attempt, ticks: u32) -> (String, u32) {
    use gamebox::engine::Game;
    let flight = fly(GameBox::setup(&attempt.challenge).unwrap(), &mut Greedy, ticks);
    (write_moves(flight.replay().moves()), flight.game().score())
}

#[track_caller]
pub fn assert_refused(answer: Answer, status: u16, cause: &str) {
    assert_eq!(answer.status, status, "{}", answer.body);
    assert!(answer.body["error"].as_str().unwrap().contains(cause), "{}", answer.body);
}
