//! Watching and cancelling a running job from another thread.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use super::Error;

/// The progress of one run of a [`Job`](super::Job).
#[derive(Debug, Default)]
pub struct Progress {
    /// When the run began, and the work that it has to do.
    start: OnceLock<(Instant, u64)>,
    done: AtomicU64,
    /// Work that an earlier run did, which says nothing about speed.
    skipped: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.start.get().map_or(0.0, |&(_, total)| {
            (self.finished() as f64 / total.max(1) as f64).min(1.0)
        })
    }

    /// The time left at the pace so far, once there is a pace.
    pub fn time_left(&self) -> Option<Duration> {
        let &(start, total) = self.start.get()?;
        let left_for_done =
            total.saturating_sub(self.finished()) as f64 / self.done.load(Relaxed) as f64;
        Duration::try_from_secs_f64(start.elapsed().as_secs_f64() * left_for_done).ok()
    }

    /// Makes the run return [`Error::Cancelled`] within 50 ms.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(super) fn begin(&self, total: u64) {
        self.start.get_or_init(|| (Instant::now(), total));
    }

    /// Counts some work as done, and says whether to go on.
    pub(super) fn advance(&self, work: u64) -> Result<(), Error> {
        self.done.fetch_add(work, Relaxed);
        if self.is_cancelled() {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }

    pub(super) fn skip(&self, work: u64) {
        self.skipped.fetch_add(work, Relaxed);
    }

    fn finished(&self) -> u64 {
        self.done.load(Relaxed) + self.skipped.load(Relaxed)
    }
}
