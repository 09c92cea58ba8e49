//! `gamebox serve`.

use std::env;
use std::io::{self, ErrorKind};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::field::MakeExt;
use tracing_subscriber::fmt::format::debug_fn;
use url::Url;

use super::announce::announce;
use super::{Failure, database};
use crate::manifest::Manifest;
use crate::server::rooms::{RoomLimits, Rooms};
use crate::server::store::Schema;
use crate::server::{Calendar, Daily, Limits, PublicUrl, Rotation, Site, connections, router};

#[derive(Args)]
pub struct Command {
    /// 0 takes any free port
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The address that links and QR codes hold [default: beyond loopback, this machine's on its network]
    #[arg(long, value_name = "URL", value_parser = site_url)]
    public_url: Option<String>,
    #[command(flatten)]
    database: database::Options,
    /// Where a day ends at midnight, such as Europe/Paris [default: this machine's zone]
    #[arg(long, value_name = "ZONE")]
    timezone: Option<String>,
    /// The games that the daily's days take turns at, from snake, modes and tiles
    #[arg(long, value_name = "LIST", default_value = "snake,modes,tiles")]
    games: Rotation,
    /// The built site [default: the one built in, or else dist in the working folder or the checkout]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// API requests a minute from one address, and as many results again; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.requests)]
    rate_limit: u32,
    /// POST requests a minute from one address, such as for an attempt, a room or a group; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.starts)]
    start_limit: u32,
    /// New groups a minute from one address; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.groups)]
    group_limit: u32,
    /// Duels' rooms that may be open at once; 0 for none
    #[arg(long, value_name = "N", default_value_t = RoomLimits::DEFAULT.in_all)]
    rooms: usize,
    /// How many of those one address may have made
    #[arg(long, value_name = "N", default_value_t = RoomLimits::DEFAULT.from_one_address)]
    rooms_per_address: usize,
    /// How many proxies add to X-Forwarded-For [default: 1 for a request from this machine, or else 0]
    #[arg(long, value_name = "N")]
    trusted_proxies: Option<u8>,
    /// How much to log on standard error
    #[arg(long, value_name = "off|error|warn|info", default_value = "info")]
    log: LevelFilter,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        start_log(self.log);
        let (zone, site, listener) = (self.zone()?, self.site()?, self.listen()?);
        let is_new = self.database.database()?.is_new();
        self.database.with_store(Schema::Upgrade, async |store, database| {
            if is_new {
                tracing::warn!("made the new, empty {database}");
            } else {
                tracing::info!("opened the existing {database}");
            }
            tracing::info!(timezone = zone.iana_name().unwrap_or("this machine's"), "starting");
            let calendar = Calendar { zone, clock: Arc::new(Timestamp::now) };
            let limits = Limits {
                requests: self.rate_limit,
                starts: self.start_limit,
                groups: self.group_limit,
                proxies: self.trusted_proxies,
            };
            let daily = Daily { store: store.clone(), calendar, rotation: self.games.clone() };
            let rooms = Rooms::new(RoomLimits {
                in_all: self.rooms,
                from_one_address: self.rooms_per_address,
            });
            let routes = router(daily, rooms.clone(), limits, site);
            serve(listener, self.public_url.clone(), routes, rooms).await
        })
    }

    fn zone(&self) -> Result<TimeZone, Failure> {
        let unknown = |setting: String| {
            Failure::new(setting, "not a time zone; expected a name such as Europe/Paris")
        };
        match (&self.timezone, env::var("TZ")) {
            (Some(name), _) => {
                TimeZone::get(name).map_err(|_| unknown(format!("--timezone={name}")))
            }
            (None, Ok(name)) => TimeZone::try_system().map_err(|_| unknown(format!("TZ={name}"))),
            // A machine that names no zone, as many containers do not, keeps UTC.
            (None, Err(_)) => Ok(TimeZone::try_system().unwrap_or(TimeZone::UTC)),
        }
    }

    fn listen(&self) -> Result<TcpListener, Failure> {
        TcpListener::bind((self.host.as_str(), self.port)).map_err(|error| {
            let address = format!("{}:{}", self.host, self.port);
            match error.kind() {
                ErrorKind::AddrInUse => {
                    Failure::new(address, "the port is already in use; choose another with --port")
                }
                _ => Failure::new(address, format!("cannot listen there: {error}")),
            }
        })
    }

    fn site(&self) -> Result<Option<Site>, Failure> {
        if let Some(built_in) = Site::built_in().filter(|_| self.site.is_none()) {
            return Ok(Some(built_in));
        }
        let program = env::current_exe().unwrap_or_default();
        let checkout = program.ancestors().nth(3).map(|top| top.join("dist"));
        let mut usual = [Some("dist".into()), checkout].into_iter().flatten();
        let found =
            self.site.clone().or_else(|| usual.find(|dist| dist.join(Manifest::FILE).is_file()));
        let Some(folder) = found else {
            tracing::warn!(
                "no site found, so only the API is served; run `make dist`, or pass --site"
            );
            return Ok(None);
        };
        Site::from_folder(&folder).map(Some).map_err(|error| Failure::new(folder.display(), error))
    }
}

/// The page adds its own part to this, so it has no query, and names a folder or a page.
fn site_url(text: &str) -> Result<String, String> {
    let is_site = |url: &Url| {
        ["http", "https"].contains(&url.scheme())
            && url.query().or(url.fragment()).is_none()
            && !url.authority().contains('@')
    };
    let url = Url::parse(text).ok().filter(is_site);
    let url = url.ok_or("expected an address such as http://192.168.1.20:8080/")?.to_string();
    Ok(if url.ends_with('/') || url.ends_with("/index.html") { url } else { url + "/" })
}

async fn serve(
    listener: TcpListener,
    given: Option<String>,
    routes: Router,
    rooms: Rooms,
) -> Result<(), Failure> {
    let failed = |error| Failure::new("server", error);
    listener.set_nonblocking(true).map_err(failed)?;
    let listener = tokio::net::TcpListener::from_std(listener).map_err(failed)?;
    // Before the address is printed: whoever reads that may send a signal at once.
    let signal = stop_signal().map_err(failed)?;
    let public = PublicUrl { given, listening: listener.local_addr().map_err(failed)? };
    announce(&public)?;

    let stop = async {
        signal.await;
        rooms.close().await;
    };
    connections::serve(listener, routes.merge(public.routes()), connections::IDLE, stop).await;
    Ok(())
}

fn start_log(level: LevelFilter) {
    let fields = debug_fn(|line, field, value| match field.name() {
        "message" => write!(line, "{value:?}"),
        // sqlx quotes a line of `.pgpass` that it cannot read, which may hold a password.
        "line" => write!(line, "line=hidden"),
        name => write!(line, "{name}={value:?}"),
    });
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        // It would complain of a closed standard error there, and panic.
        .log_internal_errors(false)
        .with_max_level(level)
        .with_target(false)
        .fmt_fields(fields.delimited(" "))
        .init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
