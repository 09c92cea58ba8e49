//! What the server's benchmarks report.

use std::fs;

use crate::http::Served;

pub fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

pub fn peak_memory(served: &Served) -> String {
    let status =
        fs::read_to_string(format!("/proc/{}/status", served.child.id())).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.map_or("measured on Linux only".into(), |kibibytes| {
        format!("{:.0} MB", kibibytes * 1024.0 / 1e6)
    })
}
