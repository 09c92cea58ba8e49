//! Serves the site. `tower-http` finds the file, its type, its encoding and its tag;
//! this adds the policy and the caching, and refuses in JSON as the API does.

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};
use tower_http::services::ServeDir;

use super::{ApiError, Site};

/// The page compiles WebAssembly and carries its styles inline.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'";
/// The frame that runs visitors' bots may evaluate their code, and may connect to nothing.
/// It narrows this itself once its own script has come, so that it is safe on any host.
const SANDBOX_POLICY: &str =
    "default-src 'none'; script-src 'self' data: 'unsafe-eval'; worker-src data:";

/// A router that is only a fallback, to merge with one that has none.
pub fn router(site: Site) -> Router {
    // The first page's own inline script may run, and no other.
    let digest = Base64::encode_string(&Sha256::digest(&*site.inline_script));
    let policy = format!("{POLICY}; script-src-elem 'self' 'sha256-{digest}'");
    Router::new().fallback(answer).with_state((site, policy))
}

async fn answer(State((site, policy)): State<(Site, String)>, mut request: Request) -> Response {
    let caching = caching(request.uri().path());
    let policy = if request.uri().path() == "/sandbox.html" { SANDBOX_POLICY } else { &policy };
    if request.uri().path() == "/" {
        *request.uri_mut() = Uri::from_static("/index.html");
    }
    let mut files = ServeDir::with_backend("", site).precompressed_br().precompressed_gzip();
    let found = files.try_call(request).await.ok();
    let Some(mut response) = found.filter(|found| found.status() != StatusCode::NOT_FOUND) else {
        return ApiError::new(StatusCode::NOT_FOUND, "nothing is at this address").into_response();
    };
    if response.status() == StatusCode::METHOD_NOT_ALLOWED {
        let refusal = ApiError::new(response.status(), "a file can only be read");
        return ([(header::ALLOW, "GET, HEAD")], refusal).into_response();
    }
    name_charset(response.headers_mut());
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page on another origin may embed a game, and modules are fetched under CORS.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    (headers, response.map(Body::new)).into_response()
}

/// Without this a browser would guess at a level file's encoding.
fn name_charset(response: &mut HeaderMap) {
    let kind = response.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let text = kind.filter(|kind| kind.starts_with("text/"));
    if let Some(Ok(kind)) = text.map(|kind| HeaderValue::try_from(format!("{kind}; charset=utf-8")))
    {
        response.insert(header::CONTENT_TYPE, kind);
    }
}

/// A release build names the folder inside `assets/` after its content: see `src/builder`.
fn caching(path: &str) -> &'static str {
    match path.strip_prefix("/assets/").and_then(|rest| rest.split_once('/')) {
        Some((folder, _)) if folder.len() == 16 && u64::from_str_radix(folder, 16).is_ok() => {
            "public, max-age=31536000, immutable"
        }
        _ => "no-cache",
    }
}
