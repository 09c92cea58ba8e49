//! Commits players' writes in batches: all that arrive during one wait for the disk share the next.

use tokio::sync::{mpsc, oneshot};

use super::transaction::Writes;
use super::{NewAttempt, NewEntry, StoreError, Stored, rows};

const BATCH: usize = 64;

pub enum Write {
    Attempt(NewAttempt),
    Entry(NewEntry),
    /// Changes nothing, and fails when the others would.
    Probe,
}

struct Job {
    write: Write,
    committed: oneshot::Sender<()>,
}

#[derive(Clone)]
pub struct Queue(mpsc::Sender<Job>);

impl Queue {
    /// Returns only once the write is durable, or was passed over because its day is sealed.
    pub async fn commit(&self, write: Write) -> Stored<()> {
        let (committed, receipt) = oneshot::channel();
        self.0.send(Job { write, committed }).await.map_err(|_| StoreError::Unwritten)?;
        receipt.await.map_err(|_| StoreError::Unwritten)
    }
}

impl Job {
    fn day(&self) -> &str {
        match &self.write {
            Write::Attempt(attempt) => &attempt.player.day,
            Write::Entry(entry) => &entry.day,
            Write::Probe => "",
        }
    }
}

/// The writer runs until the last [`Queue`] is dropped.
pub fn start(writes: Writes) -> Queue {
    let (sender, mut receiver) = mpsc::channel(16 * BATCH);
    tokio::spawn(async move {
        let mut jobs = Vec::new();
        while receiver.recv_many(&mut jobs, BATCH).await > 0 {
            // Instances that lock days in the same order cannot deadlock.
            jobs.sort_by(|one: &Job, other| one.day().cmp(other.day()));
            while !jobs.is_empty() {
                let mut at_work = None;
                let Err(cause) = commit(&writes, &jobs, &mut at_work).await else { break };
                tracing::error!(%cause, "a write failed");
                // If one write was at fault, the others are tried again without it.
                match at_work {
                    Some(index) => drop(jobs.remove(index)),
                    None => jobs.clear(),
                }
            }
            for job in jobs.drain(..) {
                // A caller that has left needs no receipt.
                let _ = job.committed.send(());
            }
        }
    });
    Queue(sender)
}

/// `at_work` names a player's write for as long as that is being made.
async fn commit(writes: &Writes, jobs: &[Job], at_work: &mut Option<usize>) -> sqlx::Result<()> {
    let mut transaction = writes.begin().await?;
    let mut is_open = false;
    for (index, job) in jobs.iter().enumerate() {
        if index == 0 || jobs[index - 1].day() != job.day() {
            is_open = match job.write {
                Write::Probe => rows::probe(&mut transaction).await.map(|()| false)?,
                _ => rows::lock(&mut transaction, job.day()).await?,
            };
        }
        *at_work = Some(index);
        match &job.write {
            Write::Attempt(attempt) if is_open => attempt.insert(&mut transaction).await?,
            Write::Entry(entry) if is_open => entry.insert(&mut transaction).await?,
            _ => {}
        }
        *at_work = None;
    }
    transaction.commit().await
}
