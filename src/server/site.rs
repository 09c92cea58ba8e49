//! Serves the site's files from memory, so no request ever reaches the disk.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use crc::{CRC_64_XZ, Crc};

use crate::daily::api::Refusal;

/// The page compiles WebAssembly and carries its styles inline. No script is inline.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'";
/// Each encoding and the ending of its files, the smallest first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];
static CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// The files of a built site, by their path from its top.
pub struct Site {
    files: HashMap<String, File>,
}

struct File {
    content: Bytes,
    etag: String,
}

impl Site {
    /// The site inside the program, if it was built with the feature `built-in-site`.
    pub fn built_in() -> Option<Self> {
        static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
        let files = FILES.iter().map(|&(path, content)| (path.to_owned(), content.into()));
        (!FILES.is_empty()).then(|| Self::from_files(files))
    }

    /// Reads every file below `folder` that is not hidden.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        let mut files = Vec::new();
        read_below(folder, "", &mut files)?;
        Ok(Self::from_files(files.into_iter()))
    }

    /// Paths have `/` between their parts and none in front.
    fn from_files(files: impl Iterator<Item = (String, Bytes)>) -> Self {
        let tagged = |(path, content): (String, Bytes)| {
            (path, File { etag: format!("\"{:016x}\"", CHECKSUM.checksum(&content)), content })
        };
        Self { files: files.map(tagged).collect() }
    }

    /// A router that is only a fallback, to merge with one that has none.
    pub fn router(self) -> Router {
        Router::new().fallback(answer).with_state(Arc::new(self))
    }

    /// The compressed copy of `path` that the client likes best, if there is one.
    fn compressed(&self, path: &str, request: &HeaderMap) -> Option<(&'static str, &File)> {
        let copies = ENCODINGS.iter().filter_map(|&(encoding, ending)| {
            let file = self.files.get(&format!("{path}{ending}"))?;
            Some((quality(request, encoding).filter(|&quality| quality > 0.0)?, encoding, file))
        });
        // Among equals `min_by` keeps the first.
        copies.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, encoding, file)| (encoding, file))
    }
}

fn read_below(folder: &Path, prefix: &str, files: &mut Vec<(String, Bytes)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (place, name) = (entry.path(), entry.file_name());
        match name.to_str().filter(|name| !name.starts_with('.')) {
            Some(name) if place.is_dir() => read_below(&place, &format!("{prefix}{name}/"), files)?,
            Some(name) => files.push((format!("{prefix}{name}"), fs::read(place)?.into())),
            None => {}
        }
    }
    Ok(())
}

async fn answer(
    State(site): State<Arc<Site>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let refusal = |error: &str| Json(Refusal { error: error.into() });
    let path = match uri.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let Some(plain) = site.files.get(path) else {
        return (StatusCode::NOT_FOUND, refusal("nothing is at this address")).into_response();
    };
    if method != Method::GET && method != Method::HEAD {
        let allowed = [(header::ALLOW, "GET, HEAD")];
        return (StatusCode::METHOD_NOT_ALLOWED, allowed, refusal("a file can only be read"))
            .into_response();
    }
    let (encoding, file) = site.compressed(path, &request).unzip();
    let file = file.unwrap_or(plain);
    let headers = [
        (header::ETAG, file.etag.as_str()),
        (header::CACHE_CONTROL, caching(path)),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page on another origin may embed a game, and modules are fetched under CORS.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    // A proxy may have marked the tag as weak.
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == file.etag;
    if items(&request, header::IF_NONE_MATCH).any(is_current) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    (headers, encoding, [(header::CONTENT_TYPE, media_type(path))], file.content.clone())
        .into_response()
}

/// The parts of a header that is a list.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// The weight that the client gives to `encoding`, by its name or else by `*`.
fn quality(request: &HeaderMap, encoding: &str) -> Option<f32> {
    let weight_of = |wanted: &str| {
        items(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok());
            name.trim().eq_ignore_ascii_case(wanted).then_some(weight.unwrap_or(0.0))
        })
    };
    weight_of(encoding).or_else(|| weight_of("*"))
}

/// A release build names the folder inside `assets/` after its content: see `src/site`.
fn caching(path: &str) -> &'static str {
    match path.strip_prefix("assets/").and_then(|rest| rest.split_once('/')) {
        Some((folder, _)) if folder.len() == 16 && u64::from_str_radix(folder, 16).is_ok() => {
            "public, max-age=31536000, immutable"
        }
        _ => "no-cache",
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map_or("", |(_, ending)| ending) {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
