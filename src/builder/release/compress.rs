//! Compresses once, at build time, as hard as a server could not afford to for each request.

use std::io::{self, Read};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzEncoder;
use rayon::prelude::*;

use crate::builder::{Outcome, files};

const KINDS: [&str; 8] = ["css", "html", "js", "json", "svg", "txt", "wasm", "webmanifest"];
const BROTLI_BUFFER: usize = 4096;
const BROTLI_QUALITY: u32 = 11;
const BROTLI_WINDOW_BITS: u32 = 22;

/// Writes `FILE.br` and `FILE.gz` beside each text or WebAssembly file that they are smaller than.
pub fn apply(site: &Path) -> Outcome {
    let mut names = files::below(site)?;
    names.retain(|name| {
        name.extension().is_some_and(|found| KINDS.iter().any(|kind| found == *kind))
    });
    names.par_iter().try_for_each(|name| {
        let file = site.join(name);
        let plain = files::read_bytes(&file)?;
        for (ending, packed) in [("br", brotli(&plain)), ("gz", gzip(&plain))] {
            let packed = packed.map_err(files::failure(&file))?;
            if packed.len() < plain.len() {
                files::write(&file.with_added_extension(ending), packed)?;
            }
        }
        Ok(())
    })
}

fn brotli(plain: &[u8]) -> io::Result<Vec<u8>> {
    drain(brotli::CompressorReader::new(plain, BROTLI_BUFFER, BROTLI_QUALITY, BROTLI_WINDOW_BITS))
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    drain(GzEncoder::new(plain, Compression::best()))
}

fn drain(mut encoder: impl Read) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    encoder.read_to_end(&mut packed)?;
    Ok(packed)
}
