//! The daily challenge's requests.

use gloo_net::http::Method;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::browser::clock::use_clock;
use crate::browser::http::send;
use crate::browser::listener::use_listener;
use crate::rules::daily::api::{Attempt, Enrolment, Log, Placing, Refusal};
use crate::rules::daily::groups::Proof;
use crate::text::{self, Language, fill, say};

/// Three hundred pupils behind one address stay well inside the server's rate limit.
const REFRESH_MS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The network failed, or the server is busy or broken: the same request may work later.
    Later {
        seconds: Option<u32>,
    },
    /// What answered is not a GameBox server, as on a static host.
    NoServer,
    Refused {
        status: u16,
        reason: String,
    },
}

impl Failure {
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Refused { status: 404, .. })
    }

    pub fn message(&self) -> String {
        match self {
            Self::Later { .. } | Self::NoServer => say(text::SERVER_AWAY).into(),
            Self::Refused { status, reason } => {
                fill(text::SERVER_REFUSED, &[&in_our_words(*status, reason)])
            }
        }
    }
}

/// The server speaks English, but its status says the same in any language.
pub fn in_our_words(status: u16, reason: &str) -> &str {
    match status {
        _ if Language::current() == Language::default() => reason,
        403 => say(text::ENTRY_REMOVED),
        404 => say(text::ATTEMPT_UNKNOWN),
        409 => say(text::OTHER_GAME_FIRST),
        410 => say(text::DAY_IS_FINAL),
        400 | 413 | 422 => say(text::NOT_ACCEPTED),
        _ => reason,
    }
}

pub type Answer<T> = Result<T, Failure>;

/// `path` is what follows `api/`.
pub async fn call<T: DeserializeOwned>(
    method: Method,
    path: &str,
    body: Option<String>,
) -> Answer<T> {
    let reply = send(method, &format!("api/{path}"), body).await;
    let reply = reply.ok_or(Failure::Later { seconds: None })?;
    match reply.status {
        200..300 => serde_json::from_str(&reply.text).map_err(|_| Failure::NoServer),
        408 | 429 | 500.. => Err(Failure::Later { seconds: reply.retry_after }),
        status => {
            Err(serde_json::from_str(&reply.text).map_or(Failure::NoServer, |Refusal { error }| {
                Failure::Refused { status, reason: error }
            }))
        }
    }
}

pub fn json(body: &impl Serialize) -> Option<String> {
    serde_json::to_string(body).ok()
}

pub async fn enrol(enrolment: &Enrolment) -> Answer<Attempt> {
    call(Method::POST, "daily/attempts", json(enrolment)).await
}

pub async fn rename(enrolment: &Enrolment) -> Answer<()> {
    call::<IgnoredAny>(Method::PUT, "name", json(enrolment)).await.map(drop)
}

/// A `DELETE` that only the holder of `secret` may ask for.
pub async fn delete(path: &str, secret: String) -> Answer<()> {
    call::<IgnoredAny>(Method::DELETE, path, json(&Proof { secret })).await.map(drop)
}

pub async fn submit(attempt: &str, moves: String) -> Answer<Placing> {
    call(Method::PUT, &format!("daily/attempts/{attempt}"), json(&Log { moves })).await
}

/// The answer to a GET of `path`, asked again whenever a signal that `path` reads changes.
pub fn use_answer<T: DeserializeOwned + 'static>(
    path: impl Fn() -> String + 'static,
) -> LocalResource<Answer<T>> {
    LocalResource::new(move || {
        let path = path();
        async move { call(Method::GET, &path, None).await }
    })
}

/// The same, and asked again every few seconds while the page is in view.
pub fn use_live_answer<T>(path: impl Fn() -> String + 'static) -> Memo<Option<Answer<T>>>
where
    T: DeserializeOwned + Clone + PartialEq + Send + Sync + 'static,
{
    use_live(move || {
        let path = path();
        async move { call(Method::GET, &path, None).await }
    })
}

/// Makes any request again and again. What is known outlasts a passing failure, and readers wake
/// only when the answer has changed.
pub fn use_live<T, Request>(ask: impl Fn() -> Request + 'static) -> Memo<Option<Answer<T>>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Request: Future<Output = Answer<T>> + 'static,
{
    let due = Trigger::new();
    let answer = LocalResource::new(move || {
        due.track();
        ask()
    });
    let refresh = move || {
        if !document().hidden() {
            due.notify();
        }
    };
    use_clock(Memo::new(|_| Some(REFRESH_MS)), refresh);
    use_listener(&document(), "visibilitychange", move |_| refresh());
    Memo::new(move |known: Option<&Option<Answer<T>>>| match (answer.get(), known) {
        (None | Some(Err(Failure::Later { .. })), Some(known @ Some(Ok(_)))) => known.clone(),
        (latest, _) => latest,
    })
}
