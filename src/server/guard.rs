//! What every API request passes through: rate limits, a deadline, common headers and the log.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::request::received;
use super::{ApiError, Clock, Limiter};

pub const TRACKED_ADDRESSES: usize = 50_000;
const ATTEMPTS: &str = "/api/daily/attempts/";
const DEADLINE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// API requests a minute from one address; 0 for no limit. Results have as many again.
    pub requests: u32,
    /// Of those, the POSTs, such as for an attempt, a room or a group.
    pub starts: u32,
    /// Of those again, the ones that make a group.
    pub groups: u32,
    /// How many proxies in front of the server each add to `X-Forwarded-For`. If that is not
    /// given, a request that comes from this machine is taken to have passed one.
    pub proxies: Option<u8>,
}

impl Limits {
    /// For a school of 300 behind one address: 24 requests and 4 starts a minute each.
    pub const DEFAULT: Self = Self { requests: 7200, starts: 1200, groups: 10, proxies: None };
}

/// The address that a request counts against. The guard adds it to each that passes.
#[derive(Clone, Copy)]
pub struct Visitor(pub IpAddr);

pub struct Guard {
    requests: Limiter,
    results: Limiter,
    starts: Limiter,
    groups: Limiter,
    proxies: Option<u8>,
    clock: Clock,
}

impl Guard {
    pub fn new(limits: Limits, clock: Clock) -> Self {
        Self {
            requests: Limiter::new(limits.requests, TRACKED_ADDRESSES),
            results: Limiter::new(limits.requests, TRACKED_ADDRESSES),
            starts: Limiter::new(limits.starts, TRACKED_ADDRESSES),
            groups: Limiter::new(limits.groups, TRACKED_ADDRESSES),
            proxies: limits.proxies,
            clock,
        }
    }

    fn admit(&self, peer: IpAddr, request: &mut Request) -> Result<(), i64> {
        let (address, now) =
            (self.forwarded(peer, request.headers()).unwrap_or(peer), (self.clock)());
        request.extensions_mut().insert(Visitor(address));
        // Pages that only watch must not use up what a finished game needs.
        if request.method() == Method::PUT && request.uri().path().starts_with(ATTEMPTS) {
            return self.results.admit(address, now);
        }
        self.requests.admit(address, now)?;
        if request.method() != Method::POST {
            return Ok(());
        }
        self.starts.admit(address, now)?;
        if request.uri().path() == "/api/groups" { self.groups.admit(address, now) } else { Ok(()) }
    }

    /// Counts from the right: whatever stands before the proxies' own entries, the client wrote.
    fn forwarded(&self, peer: IpAddr, headers: &HeaderMap) -> Option<IpAddr> {
        let proxies = self.proxies.unwrap_or(peer.to_canonical().is_loopback().into());
        let lines = headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let hop = hops.rev().nth(usize::from(proxies.checked_sub(1)?))?;
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    }
}

pub async fn watch(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    // The route's pattern is logged and never the path, which may hold the secret of an attempt, a group or a room.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let admitted = guard.admit(peer.ip(), &mut request);
    let answer = tokio::time::timeout(DEADLINE, async {
        let request = received(request).await;
        admitted.map_err(|seconds| ApiError::too_many("requests", seconds))?;
        Ok(next.run(request?).await)
    });
    let too_late = || ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "the request took too long");
    let mut response = answer.await.unwrap_or_else(|_| Err(too_late())).into_response();
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    let route = route.as_ref().map_or("unknown", MatchedPath::as_str);
    let (status, ms) = (response.status().as_u16(), began.elapsed().as_millis());
    tracing::info!(%method, route, status, ms, "request");
    response
}
