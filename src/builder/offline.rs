//! Writes the service worker, with the list of files that it keeps.

use std::path::Path;

use crc::{CRC_64_XZ, Crc};

use super::{Outcome, files};

const WORKER: &str = include_str!("../../public/sw.js");
const BLANK: &str = r#"{ version: "", files: [] }"#;
/// Not needed to play the site: the embed, the levels' source, the picture for links, a
/// page of several megabytes, and the course's downloads.
const LEFT_OUT: [&str; 6] = ["embed.js", "/widget", "levels/", "preview.png", "css-puzzle", ".zip"];

pub fn apply(site: &Path) -> Outcome {
    let checksum = Crc::<u64>::new(&CRC_64_XZ);
    let mut digest = checksum.digest();
    let mut kept = Vec::new();
    for file in files::below(site)? {
        let name = file.to_string_lossy().replace('\\', "/");
        if !LEFT_OUT.iter().any(|part| name.contains(part)) {
            digest.update(&files::read_bytes(&site.join(file))?);
            // Some hosts redirect index.html, and a redirected answer cannot serve a page.
            kept.push(if name == "index.html" { String::new() } else { name });
        }
    }
    if !WORKER.contains(BLANK) {
        return Err(format!("public/sw.js must hold {BLANK}"));
    }
    let release = format!(r#"{{ version: "{:016x}", files: {kept:?} }}"#, digest.finalize());
    files::write(&site.join("sw.js"), WORKER.replace(BLANK, &release))
}
