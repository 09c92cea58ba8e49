//! From a file's bytes to its text. The build script reads the shipped levels with this too.

/// Reads UTF-8, or UTF-16 if the bytes begin with its mark. Other bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    // No text has a NUL, and without them ASCII in unmarked UTF-16 is UTF-8.
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}
