//! The two background threads: one works on the board and one on K, so that changing K never
//! interrupts a long solve. On each, the latest task wins.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::{Reading, Report, Task};
use crate::solver::{Progress, Resources};

/// Dropping them cancels their work.
pub struct Workers([Worker; 2]);

impl Workers {
    pub fn spawn(deliver: impl Fn(Report) + Clone + Send + 'static) -> Self {
        Self([Worker::spawn(deliver.clone()), Worker::spawn(deliver)])
    }

    /// Drops whatever is no longer wanted, and starts whatever newly is.
    pub fn pursue(&mut self, tasks: [Option<Task>; 2]) {
        for (worker, task) in self.0.iter_mut().zip(tasks) {
            worker.pursue(task);
        }
    }

    pub fn readings(&self) -> [Option<Reading>; 2] {
        self.0.each_ref().map(|worker| {
            let (_, progress) = worker.current.as_ref()?;
            Some(Reading {
                fraction: progress.fraction(),
                time_left: progress.time_left(),
            })
        })
    }
}

type Assignment = (Task, Arc<Progress>);

struct Worker {
    inbox: Sender<Assignment>,
    current: Option<Assignment>,
}

impl Worker {
    fn spawn(deliver: impl Fn(Report) + Send + 'static) -> Self {
        let (inbox, assignments) = mpsc::channel::<Assignment>();
        thread::spawn(move || {
            while let Ok(first) = assignments.recv() {
                let (task, progress) = assignments.try_iter().last().unwrap_or(first);
                if let Some(report) = task.run(&Resources::default(), &progress) {
                    deliver(report);
                }
            }
        });
        Self {
            inbox,
            current: None,
        }
    }

    fn pursue(&mut self, task: Option<Task>) {
        if self.current.as_ref().map(|(task, _)| task) == task.as_ref() {
            return;
        }
        if let Some((_, progress)) = &self.current {
            progress.cancel();
        }
        self.current = task.map(|task| (task, Arc::default()));
        if let Some(assignment) = &self.current {
            // The thread is gone only after a panic, which is already ending the process.
            let _ = self.inbox.send(assignment.clone());
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.pursue(None);
    }
}
