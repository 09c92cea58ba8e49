//! Commits players' writes in batches: all that arrive during one wait for the disk share the next.

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{NewAttempt, NewEntry, StoreError, Stored, rows};

const BATCH: usize = 64;

pub enum Write {
    Attempt(NewAttempt),
    Entry(NewEntry),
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
            Write::Attempt(attempt) => &attempt.day,
            Write::Entry(entry) => &entry.day,
        }
    }
}

/// The writer runs until the last [`Queue`] is dropped.
pub fn start(pool: AnyPool) -> Queue {
    let (sender, mut receiver) = mpsc::channel(16 * BATCH);
    tokio::spawn(async move {
        let mut jobs = Vec::new();
        while receiver.recv_many(&mut jobs, BATCH).await > 0 {
            // Instances that lock days in the same order cannot deadlock.
            jobs.sort_by(|one: &Job, other| one.day().cmp(other.day()));
            if let Err(cause) = commit(&pool, &jobs).await {
                tracing::error!(%cause, writes = jobs.len(), "a commit failed");
                jobs.clear();
            }
            for job in jobs.drain(..) {
                // A caller that has left needs no receipt.
                let _ = job.committed.send(());
            }
        }
    });
    Queue(sender)
}

async fn commit(pool: &AnyPool, jobs: &[Job]) -> sqlx::Result<()> {
    let mut transaction = pool.begin().await?;
    let days: Vec<_> = jobs.chunk_by(|one, other| one.day() == other.day()).collect();
    for jobs in days {
        if !rows::lock(&mut transaction, jobs[0].day()).await? {
            continue;
        }
        for job in jobs {
            match &job.write {
                Write::Attempt(attempt) => attempt.insert(&mut transaction).await?,
                Write::Entry(entry) => entry.insert(&mut transaction).await?,
            }
        }
    }
    transaction.commit().await
}
