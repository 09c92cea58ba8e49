//! Names the assets' folder after its content. Browsers may then keep the assets for good,
//! and a page never mixes two versions.

use std::path::Path;

use crc::{CRC_64_XZ, Crc};

use super::{Outcome, files};

const ASSETS: &str = "assets/";

/// Moves `assets/` to `assets/HASH/`, and mends the references in the top-level files.
/// The assets find each other by relative addresses, so they stay as they are.
pub fn apply(site: &Path) -> Outcome {
    let folder = site.join(ASSETS);
    let assets = files::below(&folder)?;
    let checksum = Crc::<u64>::new(&CRC_64_XZ);
    let mut digest = checksum.digest();
    for name in &assets {
        digest.update(name.as_os_str().as_encoded_bytes());
        digest.update(&files::read_bytes(&folder.join(name))?);
    }
    let hash = format!("{:016x}", digest.finalize());
    for name in &assets {
        files::rename(&folder.join(name), &folder.join(&hash).join(name))?;
    }
    for kind in ["html", "js", "webmanifest"] {
        for file in files::list(site, kind)? {
            // `boot.js` starts a published site with the small bundle, so the page preloads that.
            let text = without_trunk_links(&files::read(&file)?);
            let text = text.replace("assets/full", "assets/play");
            files::write(&file, text.replace(ASSETS, &format!("{ASSETS}{hash}/")))?;
        }
    }
    Ok(())
}

/// Trunk leaves its own instruction in the page when it is told to inject no script.
fn without_trunk_links(html: &str) -> String {
    let pieces = html.split_inclusive('>').map(|piece| match piece.split_once("<link") {
        Some((before, attributes)) if attributes.contains("data-trunk") => before,
        _ => piece,
    });
    pieces.collect()
}
