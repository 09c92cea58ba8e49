//! Names the assets' folder after its content. Browsers may then keep the assets for good,
//! and a page never mixes two versions.

use std::fs;
use std::path::Path;

use crc::{CRC_64_XZ, Crc};

use crate::builder::{Outcome, files};

/// Moves `assets/` to `assets/HASH/`, and returns that. The assets find each other by relative addresses.
pub fn apply(site: &Path) -> Outcome<String> {
    let assets = site.join("assets");
    let names = files::names_below(&assets)?;
    let hash = of_files(&assets, &names)?;
    let folder = assets.join(&hash);
    fs::create_dir(&folder).map_err(files::failure(&folder))?;
    for name in &names {
        let file = assets.join(name);
        fs::rename(&file, folder.join(name)).map_err(files::failure(&file))?;
    }
    Ok(format!("assets/{hash}/"))
}

/// Sixteen digits that change with any of these files of a folder.
pub fn of_files(folder: &Path, names: &[String]) -> Outcome<String> {
    let checksum = Crc::<u64>::new(&CRC_64_XZ);
    let mut digest = checksum.digest();
    for name in names {
        digest.update(name.as_bytes());
        digest.update(&files::read_bytes(&folder.join(name))?);
    }
    Ok(format!("{:016x}", digest.finalize()))
}
