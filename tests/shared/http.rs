//! Talks to a server on loopback, and starts the program as one.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    pub origin: String,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Client {
    pub fn new(origin: &str) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None).build();
        Self { agent: config.into(), origin: origin.to_owned() }
    }

    /// `line` is a method and a path. `None` if the server is gone.
    pub fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> Option<Answer> {
        let (method, path) = line.split_once(' ').unwrap();
        let request = Request::builder().method(method).uri(format!("{}{path}", self.origin));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (head, mut body) = self.agent.run(request.body(body).unwrap()).ok()?.into_parts();
        let body =
            serde_json::from_str(&body.read_to_string().ok()?).expect("every answer is JSON");
        Some(Answer { status: head.status.as_u16(), headers: head.headers, body })
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(&format!("GET {path}"), &[], "").unwrap()
    }

    pub fn try_enrol(&self, number: u32, name: &str) -> Option<Answer> {
        let body = json!({ "player": player(number), "name": name });
        self.send("POST /api/daily/attempts", &[], &body.to_string())
    }

    /// The group and its owner's secret.
    pub fn found(&self, name: &str) -> [String; 2] {
        let answer =
            self.send("POST /api/groups", &[], &json!({ "name": name }).to_string()).unwrap();
        assert_eq!(answer.status, 201, "{}", answer.body);
        ["group", "owner"].map(|key| answer.body[key].as_str().unwrap().to_owned())
    }

    pub fn try_join(&self, group: &str, number: u32, name: &str) -> Option<Answer> {
        let body = json!({ "player": player(number), "name": name });
        self.send(&format!("POST /api/groups/{group}/members"), &[], &body.to_string())
    }

    pub fn try_submit(&self, attempt: &str, moves: &str) -> Option<Answer> {
        let body = json!({ "moves": moves });
        self.send(&format!("PUT /api/daily/attempts/{attempt}"), &[], &body.to_string())
    }
}

pub fn player(number: u32) -> String {
    format!("{number:08x}-aaaa-4bbb-8ccc-dddddddddddd")
}

/// `gamebox serve` on a free port and with no rate limits. Dropping it kills it without warning.
pub struct Served {
    pub child: Child,
    pub origin: String,
}

impl Served {
    pub fn start(database: &str, log: impl Into<Stdio>) -> Self {
        Self::start_with(database, log, &[])
    }

    pub fn start_with(database: &str, log: impl Into<Stdio>, flags: &[&str]) -> Self {
        // A test must play the same game whichever day it is run on.
        let names_games = flags.iter().any(|flag| flag.starts_with("--games"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamebox"));
        command
            .args([
                "serve",
                "--port=0",
                "--rate-limit=0",
                "--start-limit=0",
                "--group-limit=0",
                "--database",
                database,
            ])
            .args((!names_games).then_some("--games=snake"))
            .args(flags)
            .env("TZ", "UTC")
            .stderr(log);
        Self::spawn(&mut command)
    }

    /// Runs any command that serves, and waits for the address that it prints.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("GameBox: ").expect("the server prints its address");
        Self { origin: address.trim_end_matches(['/', '\n']).to_owned(), child }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
