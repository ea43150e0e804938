//! Running a job for a command: its limits, its estimate, its progress bar and its work folder.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use clap::builder::{RangedU64ValueParser, TypedValueParser};

use super::output::tell;
use super::progress;
use crate::solver::{Error, Estimate, Job, Progress, Resources, Shard, Vectors, WorkDir, units};

const WORTH_A_BAR: Duration = Duration::from_millis(200);
const WORTH_AN_ESTIMATE: Duration = Duration::from_secs(5);
const WORTH_KEEPING: Duration = Duration::from_secs(600);

const MAX_THREADS: u64 = 1024;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Long runs")]
pub struct Options {
    /// Use at most T threads [default: every core]
    #[arg(long, value_name = "T")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS).try_map(NonZeroUsize::try_from))]
    threads: Option<NonZeroUsize>,
    /// Use at most this much memory, such as 512M or 4G [default: what is free]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    memory: Option<u64>,
    /// Keep finished blocks in DIR, and resume from those that are there
    #[arg(long, value_name = "DIR")]
    work: Option<PathBuf>,
    /// Do only share I of M into the --work folder; a run without --shard combines them
    #[arg(long, value_name = "I/M", value_parser = shard, requires = "work")]
    shard: Option<Shard>,
    /// Use no wider instructions than avx512, avx2, sse4.2 or baseline [default: the CPU's best]
    #[arg(long, value_name = "SET", value_parser = vectors)]
    vectors: Option<Vectors>,
}

impl Options {
    /// Plans a job and runs it. A shard has no result.
    pub fn solve<T: 'static>(
        &self,
        plan: impl FnOnce(&Resources) -> Result<Job<T>, Error>,
    ) -> anyhow::Result<Option<T>> {
        let job = plan(&Resources {
            threads: self.threads,
            memory: self.memory,
            vectors: self.vectors,
        })?;
        let estimate = job.estimate();
        self.announce(estimate);

        let report_damage = |path: &Path| {
            tell(format_args!(
                "{path:?} is damaged, and will be computed again"
            ))
        };
        let work = self
            .work
            .as_deref()
            .map(|path| WorkDir::new(path, &report_damage));
        match (self.shard, &work) {
            (Some(shard), Some(work)) => {
                watch(estimate, |progress| job.run_shard(shard, work, progress))?;
                tell(format_args!(
                    "shard {shard} is done; when all are, run this without --shard to combine them"
                ));
                Ok(None)
            }
            _ => Ok(Some(watch(estimate, |progress| {
                job.run_with(work.as_ref(), progress)
            })?)),
        }
    }

    fn announce(&self, Estimate { time, memory }: Estimate) {
        let time = time.div_f64(self.shard.map_or(1, Shard::shares) as f64);
        if time > WORTH_AN_ESTIMATE {
            let saved = if self.work.is_some() {
                ", less what is already kept"
            } else {
                ""
            };
            tell(format_args!(
                "this takes {} of memory and about {}{saved}",
                units::bytes(memory),
                units::duration(time)
            ));
        }
        if time > WORTH_KEEPING && self.work.is_none() {
            tell("with --work DIR, a run that is stopped can resume");
        }
    }
}

/// Runs `work`, with a progress bar if it may be long.
fn watch<T>(estimate: Estimate, work: impl FnOnce(&Progress) -> T) -> T {
    const STEPS: u64 = 1000;
    let progress = &Progress::default();
    if estimate.time < WORTH_A_BAR {
        return work(progress);
    }
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = progress::bar(STEPS);
            while finished.recv_timeout(WORTH_A_BAR) == Err(RecvTimeoutError::Timeout) {
                let left = progress
                    .time_left()
                    .unwrap_or(estimate.time)
                    .max(Duration::from_secs(1));
                bar.set_message(format!("{} left", units::duration(left)));
                bar.set_position((progress.fraction() * STEPS as f64) as u64);
            }
            bar.finish_and_clear();
        });
        work(progress)
    })
}

fn memory(text: &str) -> anyhow::Result<u64> {
    parse_size::Config::new()
        .with_binary()
        .parse_size(text)
        .ok()
        .context("write a size such as 512M or 4G")
}

fn shard(text: &str) -> anyhow::Result<Shard> {
    let shard = text
        .split_once('/')
        .and_then(|(number, of)| Shard::new(number.parse().ok()?, of.parse().ok()?));
    shard.context("write I/M with I from 1 to M, such as 2/8")
}

fn vectors(name: &str) -> anyhow::Result<Vectors> {
    let supported = Vectors::supported();
    let names: Vec<String> = supported.iter().map(Vectors::to_string).collect();
    let found = supported
        .into_iter()
        .find(|vectors| vectors.to_string() == name);
    found.with_context(|| format!("this CPU has {}", names.join(", ")))
}
