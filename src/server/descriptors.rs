//! Shares out the files that the process may have open, of which each socket is one.
//! An eighth is given to nobody here, so that the database can always open its own.

use std::sync::LazyLock;

const WANTED: u64 = 65_536;
/// What is assumed where the system does not say.
const USUAL: u64 = 1024;

/// The soft limit is often 1,024, and a process may raise its own as far as the hard one.
static LIMIT: LazyLock<usize> =
    LazyLock::new(|| rlimit::increase_nofile_limit(WANTED).unwrap_or(USUAL).min(WANTED) as usize);

pub fn for_rooms() -> usize {
    *LIMIT / 2
}

pub fn for_http() -> usize {
    *LIMIT * 3 / 8
}
