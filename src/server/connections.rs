//! Accepts as many connections as there are descriptors for, and closes those that say nothing.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tower_layer::Layer;

use super::descriptors;

/// How long a connection may take to send a request's headers, or rest between two requests.
pub const IDLE: Duration = Duration::from_secs(10);
/// How long the requests in hand get to finish once the server stops.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(9);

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
    http.timer(TokioTimer::new());
    let places = Arc::new(Semaphore::new(descriptors::for_http()));
    loop {
        // While there is no place, new connections wait in the system's queue.
        let next = async { (places.clone().acquire_owned().await, listener.accept().await) };
        let (place, accepted) = tokio::select! {
            next = next => next,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                // A browser keeps up to six connections open. In a crowd each gets one answer,
                // and little time to ask for it, so that the queue keeps moving.
                let is_crowded = places.available_permits() < descriptors::for_http() / 2;
                http.keep_alive(!is_crowded);
                http.header_read_timeout(if is_crowded { idle / 5 } else { idle });
                let service =
                    TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(routes.clone()));
                let connection =
                    http.serve_connection(TokioIo::new(stream), service).with_upgrades();
                let mut stopping = stopping.subscribe();
                tokio::spawn(async move {
                    let _place = place;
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
    if tokio::time::timeout(SHUTDOWN_TIMEOUT, stopping.closed()).await.is_err() {
        tracing::warn!("dropped the connections that did not finish in time");
    }
}
