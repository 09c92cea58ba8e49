//! Values that cannot be guessed, and digests that cannot be undone.

use sha2::{Digest, Sha256};

/// `BYTES` from the operating system's generator, in hexadecimal.
pub fn token<const BYTES: usize>() -> Result<String, getrandom::Error> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)?;
    Ok(hexadecimal(&bytes))
}

pub fn digest(text: &str) -> String {
    hexadecimal(&Sha256::digest(text)[..16])
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
