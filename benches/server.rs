//! Loads the real server on loopback, and prints a table. docs/performance.md gives the method.

#[path = "shared/figures.rs"]
mod figures;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/shared/http.rs"]
mod http;

use std::fs::File;
use std::ops::Range;
use std::time::Instant;

use figures::{peak_memory, percentile};
use gamebox::engine::{Game, Portable, Random, Recording, Status};
use gamebox::rules::daily::api::Challenge;
use gamebox::rules::daily::{Kind, Ranked, generate_level};
use gamebox::server::store::{
    Database, Group, NewAttempt, NewEntry, NewMember, PlayerKeys, Schema, Store, Trail,
};
use gamebox::snake::{GameBox, Modes, Safe, fly, write_moves};
use http::{Client, Served};
use jiff::Timestamp;
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

const DAY: &str = "2030-01-01";
const WEEK: [&str; 7] = [
    "2030-01-07",
    "2030-01-08",
    "2030-01-09",
    "2030-01-10",
    "2030-01-11",
    "2030-01-12",
    "2030-01-13",
];
const TICKS: u32 = 2000;
const CLIENTS: u32 = 32;
const SUBMISSIONS: u32 = 10_000;
const HOUR_MS: i64 = 3_600_000;

/// The first generated board on which the autopilot outlives the log.
fn survived() -> (Challenge, Recording<GameBox>) {
    let mut flights = (0..1000).map(|seed| {
        let level = generate_level(seed, Modes::default()).to_string();
        let challenge = Challenge {
            day: DAY.into(),
            rules: GameBox::RULES,
            level,
            seed,
            tick_ms: 150,
            game: Kind::Snake,
        };
        let setup = GameBox::setup(&challenge).unwrap();
        let mut pilot = Safe::new(&GameBox::new(&setup));
        (challenge, fly(setup, &mut pilot, TICKS))
    });
    flights.find(|(_, flight)| flight.game().status() == Status::Running).unwrap()
}

/// Adds attempts that began an hour ago. With a `model` game they are finished too: a third tie
/// with it exactly, and the others spread evenly around its score.
async fn fill(
    store: &Store,
    day: &'static str,
    players: Range<u32>,
    model: Option<&Recording<GameBox>>,
) {
    let model = model.map(|flight| (flight.game().score(), flight.replay().to_code()));
    let started_at = Timestamp::now().as_millisecond() - HOUR_MS;
    let mut tasks = JoinSet::new();
    for lane in 0..256 {
        let (store, players, model) = (store.clone(), players.clone(), model.clone());
        tasks.spawn(async move {
            for number in players.skip(lane).step_by(256) {
                let (id, day) = (attempt(day, number), day.to_owned());
                let (player, name) = (keys(&day, number), format!("Player {number}"));
                let new = NewAttempt { id: id.clone(), player, name, public: None, started_at };
                store.enrol(new).await.unwrap();
                let Some((score, replay)) = model.clone() else { continue };
                let mut random = Random::new(number);
                let spread = (random.below(2 * score + 1), random.below(2 * TICKS));
                let (score, ticks) = if number % 3 == 0 { (score, TICKS) } else { spread };
                let (attempt, log) = (id.clone(), id.clone());
                store
                    .finish(NewEntry { attempt, day, id, score, ticks, log, replay })
                    .await
                    .unwrap();
            }
        });
    }
    tasks.join_all().await;
}

fn keys(day: &str, number: u32) -> PlayerKeys {
    PlayerKeys { day: day.into(), of_day: attempt(day, number), as_member: number.to_string() }
}

/// Scattered over the index, as random ids are.
fn attempt(day: &str, number: u32) -> String {
    format!("{:08x}{day:0>24}", number.reverse_bits())
}

/// A week of full days, in which every 200th player is in one group.
async fn fill_week(store: &Store, challenge: &Challenge, model: &Recording<GameBox>) {
    let now = Timestamp::now().as_millisecond();
    let [id, link, name] = ["school"; 3].map(String::from);
    let group = Group { id, link, name, owner: String::new(), is_open: true };
    store.add_group(&group, now).await.unwrap();
    for number in (0..100_000).step_by(200) {
        let member = NewMember {
            id: number.to_string(),
            group: group.id.clone(),
            player: keys(DAY, number),
            trail: Trail(Vec::new()),
            name: format!("Member {number}"),
        };
        store.admit(&member, now).await.unwrap();
    }
    for day in WEEK {
        store
            .add_day(&Challenge { day: day.into(), ..challenge.clone() }, now + HOUR_MS)
            .await
            .unwrap();
        fill(store, day, 0..100_000, Some(model)).await;
    }
}

fn milliseconds(call: impl FnOnce()) -> f64 {
    let began = Instant::now();
    call();
    began.elapsed().as_secs_f64() * 1e3
}

fn main() {
    // Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let runtime = Runtime::new().unwrap();
    let (challenge, flight) = survived();
    let log = write_moves(flight.replay().moves());
    let submit = |client: &Client, number| {
        let answer = client.try_submit(&attempt(DAY, number), &log).unwrap();
        assert_eq!(answer.body["score"], flight.game().score(), "{}", answer.body);
        answer.body["rank"].clone()
    };
    let serve = |name: &str, entries: u32, open: u32| {
        let url = format!("sqlite:{}", folder.path().join(name).display());
        runtime.block_on(async {
            let store = Database::from_url(&url).unwrap().open(Schema::Upgrade).await.unwrap();
            store.add_day(&challenge, Timestamp::now().as_millisecond() + HOUR_MS).await.unwrap();
            fill(&store, DAY, 0..entries, Some(&flight)).await;
            fill(&store, DAY, entries..entries + open, None).await;
            store.close().await;
        });
        Served::start(&url, File::create(folder.path().join(format!("{name}.log"))).unwrap())
    };

    let served = serve("load", 0, SUBMISSIONS);
    let began = Instant::now();
    let times: Vec<f64> = std::thread::scope(|scope| {
        let play = |first| {
            let client = Client::new(&served.origin);
            let numbers = (first..SUBMISSIONS).step_by(CLIENTS as usize);
            numbers.map(|number| milliseconds(|| drop(submit(&client, number)))).collect::<Vec<_>>()
        };
        let threads: Vec<_> = (0..CLIENTS).map(|first| scope.spawn(move || play(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let rate = f64::from(SUBMISSIONS) / began.elapsed().as_secs_f64();
    println!("| Measure | Figure | Target |\n| --- | --- | --- |");
    println!("| Verified 2,000-tick submissions | {rate:.0} a second | 500 or more |");
    println!("| Their 99th percentile | {:.0} ms | under 100 |", percentile(times, 99));
    let memory = peak_memory(&served);
    println!("| The server's peak memory | {memory} | under 100 |");

    let days = [10_000, 100_000].map(|entries| {
        let served = serve(&entries.to_string(), entries, 1);
        (Client::new(&served.origin), entries, served)
    });
    let compare = |measure: &str, call: &dyn Fn(&Client, u32)| {
        // In turns, so that a busy moment slows both alike.
        let turn =
            |_| days.each_ref().map(|(client, last, _)| milliseconds(|| call(client, *last)));
        let times: Vec<_> = (0..1000).map(turn).collect();
        let [few, many] =
            [0, 1].map(|day| percentile(times.iter().map(|pair| pair[day]).collect(), 50));
        let figure = format!("{few:.2} ms, {many:.2} ms: {:.2} times", many / few);
        println!("| {measure}, with 10,000 and 100,000 entries | {figure} | 2 or less |");
    };
    let [few, many] = days.each_ref().map(|(client, last, _)| submit(client, *last));
    compare(&format!("Rank ({few} and {many})"), &|client, last| drop(submit(client, last)));
    let top = format!("/api/daily/{DAY}/top");
    compare("Top 10", &|client, _| assert_eq!(client.get(&top).body["entries"][9]["rank"], 10));
    compare("Standings around a player", &|client, last| {
        let path = format!("/api/daily/{DAY}/standings/{}", attempt(DAY, last));
        assert_eq!(client.get(&path).body["entries"][12]["you"], true);
    });

    let url = format!("sqlite:{}", folder.path().join("week").display());
    runtime.block_on(async {
        let store = Database::from_url(&url).unwrap().open(Schema::Upgrade).await.unwrap();
        fill_week(&store, &challenge, &flight).await;
        store.close().await;
    });
    let served = Served::start(&url, File::create(folder.path().join("week.log")).unwrap());
    let (client, path) =
        (Client::new(&served.origin), format!("/api/groups/school/{}/week", WEEK[6]));
    let ask =
        |_| milliseconds(|| assert!(client.get(&path).body["members"][499]["scores"][6].is_u64()));
    let times: Vec<_> = (0..1000).map(ask).collect();
    let [middle, slow] = [50, 99].map(|percent| percentile(times.clone(), percent));
    println!(
        "| The week of a group of 500, with 100,000 entries a day | {middle:.1} ms; 99th percentile {slow:.1} | under 20 |"
    );
}
