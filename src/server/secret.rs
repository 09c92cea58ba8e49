//! Values that cannot be guessed, and digests that cannot be undone.

use sha2::{Digest, Sha256};

/// `BYTES` from the operating system's generator, in hexadecimal.
pub fn token<const BYTES: usize>() -> Result<String, getrandom::Error> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}

/// Only such text is looked up: PostgreSQL fails on a NUL, instead of finding nothing.
pub fn is_token(text: &str) -> bool {
    !text.is_empty() && !text.contains('\0')
}

pub fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..16])
}
