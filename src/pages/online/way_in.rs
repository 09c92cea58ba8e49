//! Whether a link works on another device, and the short code for those who cannot scan it.

use gloo_net::http::Method;
use leptos::prelude::*;
use web_sys::Url;

use crate::browser::address::Address;
use crate::browser::clock::use_clock;
use crate::browser::http::send;
use crate::rules::daily::groups::Code;
use crate::text::{self, say};

/// The server keeps giving the same code until that has little time left.
const REFRESH_MS: u32 = 60_000;

/// False for a link that means "this machine" to whoever follows it.
pub fn is_reachable(link: &str) -> bool {
    let host = Url::new(link).map(|url| url.hostname()).unwrap_or_default();
    let is_loopback = host.parse().is_ok_and(|ip: std::net::Ipv4Addr| ip.is_loopback());
    let is_local = ["localhost", "0.0.0.0", "[::1]", "[::]"].contains(&host.as_str());
    !(is_loopback || is_local || host.ends_with(".localhost"))
}

/// Asks for a code with a POST of `body` to `path`, and says where to type it.
#[component]
pub fn TypedCode(path: String, body: Option<String>) -> impl IntoView {
    let answer = LocalResource::new(move || {
        let (path, body) = (path.clone(), body.clone());
        async move {
            let reply = send(Method::POST, &path, body).await?;
            serde_json::from_str(&reply.text).ok().map(|Code { code }| code)
        }
    });
    use_clock(Memo::new(|_| Some(REFRESH_MS)), move || answer.refetch());
    let code = Memo::new(move |known: Option<&Option<String>>| {
        answer.get().flatten().or(known.cloned().flatten())
    });
    let link = Address::to("join", "", "").link();
    let typed = link.split_once("://").map_or("", |(_, rest)| rest).to_owned();
    // In a narrow column the address breaks between its parts, and not inside one.
    let part = |part: &str| view! { {part.to_owned()}<wbr /> };
    move || {
        Some(view! {
            <p class="typed-code">
                <span>{say(text::TYPE_CODE_AT)} " " <b translate="no">{typed.split_inclusive([':', '/']).map(part).collect_view()}</b></span>
                " "
                <strong data-code="" translate="no">{code.get()?}</strong>
            </p>
        })
    }
}
