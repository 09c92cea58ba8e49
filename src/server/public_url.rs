//! The address at which other devices reach this server, which the page puts into its links.

use std::net::{IpAddr, SocketAddr};

use axum::Router;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::routing::get;

/// How the networks of containers, virtual machines and VPNs begin their names, in small letters.
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
];

/// The same of wireless ones, on which a class is likeliest to be.
const WIRELESS: [&str; 2] = ["wl", "wi-fi"];

#[derive(Clone)]
pub struct PublicUrl {
    /// What the host has said that it is.
    pub given: Option<String>,
    pub listening: SocketAddr,
}

impl PublicUrl {
    /// The likeliest first. They are looked up each time, since a laptop may join the wifi later.
    pub fn all(&self) -> Vec<String> {
        if let Some(given) = &self.given {
            return vec![given.clone()];
        }
        let addresses = match self.listening.ip() {
            own if own.is_loopback() => Vec::new(),
            own if own.is_unspecified() => local_addresses(),
            own => vec![own],
        };
        let url = |ip| format!("http://{}/", SocketAddr::new(ip, self.listening.port()));
        addresses.into_iter().map(url).collect()
    }

    /// Stands in for a file that is empty in the built site.
    pub fn routes(self) -> Router {
        Router::new().route("/public-url.txt", get(answer)).with_state(self)
    }
}

/// Unless the host has named one, only a browser on this machine is told an address. Any other has
/// one that works, and behind a proxy or in a container the machine's own would not.
async fn answer(
    State(public): State<PublicUrl>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> impl IntoResponse {
    let is_here =
        peer.ip().to_canonical().is_loopback() && !headers.contains_key("x-forwarded-for");
    let urls = if is_here || public.given.is_some() { public.all() } else { Vec::new() };
    ([(header::CACHE_CONTROL, "no-store")], urls.into_iter().next().unwrap_or_default())
}

fn local_addresses() -> Vec<IpAddr> {
    let mut cards = if_addrs::get_if_addrs().unwrap_or_default();
    cards.retain(|card| {
        card.ip().is_ipv4() && card.is_oper_up() && !card.is_loopback() && !card.is_link_local()
    });
    cards.sort_by_key(|card| {
        let is = |starts: &[&str]| {
            starts.iter().any(|start| card.name.to_lowercase().starts_with(start))
        };
        (is(&VIRTUAL), !is(&WIRELESS))
    });
    cards.iter().map(if_addrs::Interface::ip).collect()
}
