//! Writes the service worker, with the list of files that it keeps.

use std::path::Path;

use crc::{CRC_64_XZ, Crc};

use super::manifest::MANIFEST;
use super::{Outcome, files};

const WORKER: &str = include_str!("../../public/sw.js");
const BLANK: &str = r#"{ version: "", files: [], leftOut: [] }"#;
/// Not needed to play the site: the embed, the levels' source, the picture for links, a
/// page of several megabytes, the course's downloads, and the server's list of files.
const LEFT_OUT: [&str; 7] =
    ["embed.js", "/widget", "levels/", "preview.png", "css-puzzle", ".zip", MANIFEST];

pub fn apply(site: &Path) -> Outcome {
    let checksum = Crc::<u64>::new(&CRC_64_XZ);
    let mut digest = checksum.digest();
    let (mut kept, mut left_out) = (Vec::new(), Vec::new());
    for file in files::below(site)? {
        let name = file.to_string_lossy().replace('\\', "/");
        if LEFT_OUT.iter().any(|part| name.contains(part)) {
            left_out.push(name);
        } else {
            digest.update(&files::read_bytes(&site.join(file))?);
            kept.push(name);
        }
    }
    if !WORKER.contains(BLANK) {
        return Err(format!("public/sw.js must hold {BLANK}"));
    }
    let version = digest.finalize();
    let release =
        format!(r#"{{ version: "{version:016x}", files: {kept:?}, leftOut: {left_out:?} }}"#);
    files::write(&site.join("sw.js"), WORKER.replace(BLANK, &release))
}
