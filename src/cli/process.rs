//! Another program, which ends when we are done with it, and so does all that it has started.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::process::{ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::pipes::Pipes;

/// What a shell reports for a program that was interrupted.
const INTERRUPTED: i32 = 130;

type Children = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// They are kept in one place so that Ctrl-C can end them: each has a process group of its own,
/// which a terminal's signals do not reach.
fn children() -> MutexGuard<'static, Children> {
    static CHILDREN: Mutex<Children> = Mutex::new(BTreeMap::new());
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_all_and_exit() {
    // Holding the lock to the end keeps any other from starting.
    let mut children = children();
    children.values_mut().for_each(|child| drop(child.kill()));
    std::process::exit(INTERRUPTED);
}

pub struct Process {
    id: u32,
}

impl Process {
    /// Starts it without a shell. Its standard error is ours.
    pub fn start(program: &OsString, arguments: &[OsString]) -> io::Result<(Self, Pipes)> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| drop(ctrlc::set_handler(end_all_and_exit)));

        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut children = children();
        let mut child = command.spawn()?;
        let (id, pipes) = (child.id(), child.stdin().take().zip(child.stdout().take()));
        children.insert(id, child);
        drop(children);
        let process = Self { id };
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, Pipes::new(input, output)?))
    }

    /// `None` while it runs.
    pub fn status(&self) -> Option<ExitStatus> {
        children().get_mut(&self.id)?.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut children = children();
        if let Some(mut child) = children.remove(&self.id) {
            // This fails if all have ended already.
            let _ = child.kill();
        }
    }
}
