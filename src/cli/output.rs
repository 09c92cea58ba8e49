//! All that a command prints passes through here.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use super::Failure;
use crate::rules::daily::is_control;

/// Prints a line on standard output. A reader that has left, such as `head`, is no failure.
pub fn result(line: &str) -> Result<(), Failure> {
    print(printable(line))
}

/// The same in these colours, where the output is a terminal that has any.
pub fn black_on_white(line: &str) -> Result<(), Failure> {
    print(console::style(printable(line)).black().on_white().on_bright())
}

fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new("standard output", error))
        }
        _ => Ok(()),
    }
}

/// Prints a line on standard error.
pub fn message(line: &str) {
    aside(&format!("gamebox: {line}"));
}

/// The same, without the program's name.
pub fn aside(line: &str) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// A terminal obeys control characters, and files and their names may hold any.
/// The escapes are JSON's, so a line of JSON keeps its meaning.
fn printable(line: &str) -> String {
    let shown = |letter: char| {
        if is_control(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() }
    };
    line.chars().map(shown).collect()
}
