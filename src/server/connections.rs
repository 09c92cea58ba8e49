//! Accepts connections, and closes those that say nothing, which would use up the descriptors.

use std::pin::pin;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tower_layer::Layer;

/// How long a connection may take to send a request's headers, or rest between two requests.
pub const IDLE: Duration = Duration::from_secs(10);
/// How long the requests in hand get to finish once the server stops.
const FAREWELL: Duration = Duration::from_secs(9);

/// Serves until `stop` comes.
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    idle: Duration,
    stop: impl Future<Output = ()>,
) {
    // Each open connection listens to this, so it also tells when the last has closed.
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                let service =
                    TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(routes.clone()));
                let connection =
                    http.serve_connection(TokioIo::new(stream), service).with_upgrades();
                let mut stopping = stopping.subscribe();
                tokio::spawn(async move {
                    let mut connection = pin!(connection);
                    tokio::select! {
                        _ = connection.as_mut() => return,
                        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
                    }
                    let _ = connection.await;
                });
            }
            Err(cause) => {
                tracing::error!(%cause, "cannot take a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }
    drop(listener);
    tracing::info!("stopping");
    stopping.send_replace(());
    if tokio::time::timeout(FAREWELL, stopping.closed()).await.is_err() {
        tracing::warn!("dropped the connections that did not finish in time");
    }
}
