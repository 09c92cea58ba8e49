//! Reading an option that has a few known values.

/// The value's place among them, in any letter case. An error lists them.
pub fn one_of(value: &str, known: Vec<&str>) -> Result<usize, String> {
    known
        .iter()
        .position(|known| known.eq_ignore_ascii_case(value))
        .ok_or_else(|| known.join(" | "))
}
