//! What a host gets by default: where the database is, who can read it, and what is served.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tempfile::TempDir;

use crate::http::{Client, Served};
use crate::world::DAY;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gamebox");

/// A user with a home of their own, so that no test comes near the real one.
struct Host {
    home: TempDir,
}

impl Host {
    fn new() -> Self {
        Self { home: TempDir::new().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().canonicalize().unwrap().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// A line of shell, in a folder of the home. `$GAMEBOX` is the program.
    fn shell(&self, folder: &str, line: &str) -> Command {
        fs::create_dir_all(self.path(folder)).unwrap();
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!("umask 022; {line}")]).current_dir(self.path(folder));
        command.env_clear().env("GAMEBOX", PROGRAM).env("HOME", self.path(""));
        command.env("XDG_DATA_HOME", self.path("data"));
        command
    }

    /// Whether it succeeded, and all that it printed.
    fn run(&self, folder: &str, line: &str) -> (bool, String) {
        let output = self.shell(folder, line).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[track_caller]
    fn assert_refused(&self, folder: &str, line: &str, cause: &str) -> String {
        let (is_done, printed) = self.run(folder, line);
        assert!(!is_done && printed.contains(cause), "{line}: {printed}");
        printed
    }

    /// The server, and what it logged as it started.
    fn serve(&self, folder: &str, variables: &str, flags: &str) -> (Served, String) {
        let line = format!("{variables} exec \"$GAMEBOX\" serve --port=0 {flags}");
        let log = File::create(self.path("log")).unwrap();
        let served = Served::spawn(self.shell(folder, &line).stderr(log));
        (served, fs::read_to_string(self.path("log")).unwrap())
    }
}

fn mode(file: &Path) -> u32 {
    file.metadata().unwrap().permissions().mode() & 0o777
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).collect()
}

/// The path is sent as it is written, which an HTTP client would not do.
fn status(served: &Served, path: &str) -> u16 {
    let mut stream = TcpStream::connect(served.origin.strip_prefix("http://").unwrap()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n").unwrap();
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

#[test]
fn every_command_finds_the_same_database_from_any_folder_and_names_it() {
    let host = Host::new();
    let file = host.path("data/gamebox/gamebox.db").display().to_string();
    let (first, log) = host.serve("one", "", "");
    assert!(log.contains(&format!("new, empty SQLite database {file}")), "{log}");
    let begun = Client::new(&first.origin).try_enrol(1, "Ana").unwrap().body;
    drop(first);

    let (second, log) = host.serve("two", "", "");
    assert!(log.contains(&format!("existing SQLite database {file}")), "{log}");
    let attempt = begun["attempt"].as_str().unwrap();
    assert_eq!(Client::new(&second.origin).try_submit(attempt, "").unwrap().status, 200);
    for command in ["backup ../copy.db", &format!("entries list {DAY}")] {
        let (is_done, printed) = host.run("three", &format!("\"$GAMEBOX\" {command}"));
        assert!(is_done && printed.contains(&file), "{printed}");
    }
    for folder in ["one", "two", "three"] {
        assert_eq!(names_in(&host.path(folder)), [""; 0]);
    }
}

#[test]
fn a_database_in_the_working_folder_comes_first() {
    let host = Host::new();
    let file = host.path("old/gamebox.db");
    host.write("old/gamebox.db", "");
    fs::write(&file, include_bytes!("../fixtures/schema-1.sqlite")).unwrap();
    let (_served, log) = host.serve("old", "", "");
    assert!(log.contains(&format!("existing SQLite database {}", file.display())), "{log}");
    assert!(!host.path("data").exists());
}

#[test]
fn only_the_server_makes_a_database() {
    let host = Host::new();
    let missing = format!("{}: unable to open", host.path("data/gamebox/gamebox.db").display());
    for command in ["backup copy.db", "entries list 2031-03-10", "entries remove 2031-03-10 1"] {
        host.assert_refused("", &format!("\"$GAMEBOX\" {command}"), &missing);
        host.assert_refused(
            "",
            &format!("\"$GAMEBOX\" {command} --database=sqlite:a.db"),
            "no such file",
        );
    }
    host.assert_refused("", "\"$GAMEBOX\" serve --port=0 --site=.", "not a built site");
    assert_eq!(names_in(&host.path("")), [""; 0]);
}

#[test]
fn only_its_owner_can_read_a_new_database_or_a_backup() {
    let host = Host::new();
    let _served = host.serve("", "", "--database=sqlite:a.db");
    assert!(host.run("", "\"$GAMEBOX\" backup copy.db --database=sqlite:a.db").0);
    for name in ["a.db", "a.db-wal", "a.db-shm", "copy.db"] {
        assert_eq!(mode(&host.path(name)), 0o600, "{name}");
    }
}

#[test]
fn a_backup_that_runs_out_of_space_leaves_no_file() {
    let host = Host::new();
    let _served = host.serve("", "", "");
    // Past this limit a write fails, as it does on a full disk.
    let line = "trap '' XFSZ; ulimit -f 16; \"$GAMEBOX\" backup copy.db";
    host.assert_refused("backups", line, "gamebox: copy.db: ");
    assert_eq!(names_in(&host.path("backups")), [""; 0]);
}

#[test]
fn only_the_sites_own_files_are_served() {
    let host = Host::new();
    host.write("site/site.json", &manifest(&["index.html", "index.html.br", "levels/a.txt"]));
    let strangers = ["notes.txt", "levels/names.txt", "class.html", ".env", ".git/config"];
    for name in ["index.html", "levels/a.txt"].iter().chain(&strangers) {
        host.write(&format!("site/{name}"), "text");
    }
    drop(host.serve("site", "", "--database=sqlite:gamebox.db"));
    // The second name is where a compressed copy of one of the site's files would be.
    for copy in ["copy.db", "levels/a.txt.gz", "picture.png"] {
        assert!(host.run("site", &format!("\"$GAMEBOX\" backup {copy}")).0);
    }
    symlink("gamebox.db", host.path("site/link.html")).unwrap();
    symlink("..", host.path("site/up")).unwrap();

    let (served, _) = host.serve("site", "", "--site=.");
    assert_eq!(["/", "/levels/a.txt"].map(|path| status(&served, path)), [200; 2]);
    let private = [
        "gamebox.db",
        "gamebox.db-wal",
        "gamebox%2Edb",
        "./gamebox.db",
        "levels/../gamebox.db",
        "copy.db",
        "levels/a.txt.gz",
        "picture.png",
        "link.html",
        "up/log",
        "../log",
    ];
    for path in private.iter().chain(&strangers) {
        assert_eq!(status(&served, &format!("/{path}")), 404, "{path}");
    }
}

#[test]
fn a_site_whose_list_leads_elsewhere_is_refused() {
    let host = Host::new();
    host.write("private/names.txt", "Ana");
    host.write("site/index.html", "");
    symlink("../private", host.path("site/levels")).unwrap();
    symlink("../private/names.txt", host.path("site/icon.svg")).unwrap();
    for name in ["levels/names.txt", "icon.svg", "../private/names.txt"] {
        host.write("site/site.json", &manifest(&[name]));
        host.assert_refused(
            "",
            "\"$GAMEBOX\" serve --port=0 --site=site",
            &format!("{name}: a link"),
        );
    }
}

#[test]
fn the_day_is_the_machines_unless_a_zone_is_named() {
    // These two are 25 hours apart, so they never share a date.
    let (east, west) = ("Pacific/Kiritimati", "Pacific/Pago_Pago");
    for (machine, flags, zone) in
        [(east, "", east), (west, "", west), (east, "--timezone=Pacific/Pago_Pago", west)]
    {
        let host = Host::new();
        let today =
            || Timestamp::now().to_zoned_datetime(TimeZone::get(zone).unwrap()).date().to_string();
        let (served, log) = host.serve("", &format!("TZ={machine}"), flags);
        let before = today();
        let day = Client::new(&served.origin).get("/api/daily").body["day"].clone();
        assert!(day == before || day == today(), "{day} in {zone}");
        assert!(log.contains(zone), "{log}");
    }
    Host::new().assert_refused(
        "",
        "TZ=Mars/Olympus \"$GAMEBOX\" serve --port=0",
        "not a time zone",
    );
}

#[test]
fn the_days_take_turns_at_three_games() {
    let (_, help) = Host::new().run("", "\"$GAMEBOX\" serve --help");
    assert!(help.contains("[default: snake,modes,tiles]"), "{help}");
}

#[test]
fn a_misspelt_setting_of_postgres_is_refused_without_its_password() {
    let host = Host::new();
    // The host is a folder with no socket in it, so a URL that is accepted reaches nothing.
    let serve = |variables: &str, parameter: &str| {
        let url = format!("postgres://me:hunter2@localhost/daily?host=$HOME&{parameter}");
        format!("{variables} \"$GAMEBOX\" serve --port=0 --database=\"{url}\"")
    };
    host.write("pgpass", "hunter2\n");
    fs::set_permissions(host.path("pgpass"), fs::Permissions::from_mode(0o600)).unwrap();
    let no_password =
        "PGPASSFILE=pgpass \"$GAMEBOX\" serve --port=0 --database=\"postgres:///a?host=$HOME\"";
    for (line, cause) in [
        (serve("", "sslmod=verify-full"), "unknown parameter `sslmod`"),
        (serve("", "ssl_mode=verify-full"), "unknown parameter `ssl_mode`"),
        (serve("", "SSLMODE=verify-full"), "unknown parameter `SSLMODE`"),
        (serve("", "pasword=hunter2"), "unknown parameter `pasword`"),
        (serve("", "password:hunter2"), "expected NAME=VALUE"),
        (serve("", "sslmode=verify_full"), "sslmode must be one of"),
        (serve("", "sslmode="), "sslmode must be one of"),
        (serve("PGSSLMODE=verifyfull", ""), "PGSSLMODE must be one of"),
        (serve("", "sslmode=Verify-Full&options[search_path]=a"), "PostgreSQL database: "),
        (no_password.to_owned(), "PostgreSQL database: "),
    ] {
        assert!(!host.assert_refused("", &line, cause).contains("hunter2"), "{line}");
    }
}

/// What the builder writes beside a site of these files.
pub fn manifest(files: &[&str]) -> String {
    serde_json::json!({ "files": files, "inline_script": "" }).to_string()
}
