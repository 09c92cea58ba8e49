//! Another program's input and output, with a deadline for each use: a pipe can block for ever.

use std::io;
use std::time::Instant;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout_at;

pub struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
    /// It runs on the caller's thread. Waking another would take longer than most bots think.
    runtime: Runtime,
}

#[derive(PartialEq)]
pub enum Heard {
    More,
    Nothing,
    End,
}

impl Pipes {
    pub fn new(
        input: std::process::ChildStdin,
        output: std::process::ChildStdout,
    ) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let inside = runtime.enter();
        let (input, output) = (ChildStdin::from_std(input)?, ChildStdout::from_std(output)?);
        drop(inside);
        Ok(Self { input: Some(input), output, runtime })
    }

    /// If this fails the program has gone or hangs, which listening to it finds out too.
    pub fn tell(&mut self, text: &str, deadline: Instant) {
        let Some(input) = &mut self.input else { return };
        let _ = self.runtime.block_on(async {
            timeout_at(deadline.into(), input.write_all(text.as_bytes())).await
        });
    }

    /// Adds what the program writes next to `said`.
    pub fn listen(&mut self, said: &mut Vec<u8>, deadline: Instant) -> Heard {
        said.reserve(1024);
        match self
            .runtime
            .block_on(async { timeout_at(deadline.into(), self.output.read_buf(said)).await })
        {
            Ok(Ok(1..)) => Heard::More,
            Ok(_) => Heard::End,
            Err(_) => Heard::Nothing,
        }
    }

    /// Whether it was still open.
    pub fn close_input(&mut self) -> bool {
        self.input.take().is_some()
    }
}
