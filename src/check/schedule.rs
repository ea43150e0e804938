//! All the runs: in parallel, and again alone where the others may be to blame.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{panic, thread};

use super::process::{self, Supervisor};
use super::trial::{Trial, Verdict};
use super::{Case, Error, Input, Limits, Program};

/// The check ends once this many runs had to be killed. A hang costs two time limits, so with the
/// default of 2 s a program that always hangs is reported in 8 s at most.
const MOST_KILLS: usize = 2;

/// A trial for each case in order, up to the point where the check gave up.
pub fn try_all(
    program: &Program,
    cases: &[Case],
    limits: Limits,
    on_start: &(dyn Fn(usize, Input) + Sync),
) -> Result<Vec<Trial>, Error> {
    let runner = Runner {
        supervisor: Supervisor::new().map_err(Error::Io)?,
        program,
        cases,
        limits,
        on_start,
    };
    let mut trials = Vec::new();
    let mut kills = 0;
    while trials.len() < cases.len() {
        for first_try in runner.run_until_a_kill(trials.len()..cases.len())? {
            let trial = runner.confirm(trials.len(), first_try)?;
            kills += usize::from(trial.was_killed());
            trials.push(trial);
            if kills == MOST_KILLS {
                return Ok(trials);
            }
        }
    }
    Ok(trials)
}

struct Runner<'a> {
    supervisor: Supervisor,
    program: &'a Program,
    cases: &'a [Case],
    limits: Limits,
    on_start: &'a (dyn Fn(usize, Input) + Sync),
}

impl Runner<'_> {
    /// Other runs may have taken the processor or left the child, so those verdicts are tried alone.
    fn confirm(&self, index: usize, first_try: Trial) -> Result<Trial, Error> {
        if !matches!(first_try.verdict, Verdict::TimedOut | Verdict::LeftChild) {
            return Ok(first_try);
        }
        let mut second_try = self.run_until_a_kill(index..index + 1)?.remove(0);
        second_try.was_slow_at_first = first_try.verdict == Verdict::TimedOut;
        Ok(second_try)
    }

    /// Runs these cases in parallel, and starts no more once one had to be killed.
    /// The trials are those of the first few cases, in order, and nothing is left running.
    fn run_until_a_kill(&self, indices: Range<usize>) -> Result<Vec<Trial>, Error> {
        let next = AtomicUsize::new(indices.start);
        let stop = AtomicBool::new(false);
        let work = || {
            let mut results = Vec::new();
            while !stop.load(Ordering::Relaxed)
                && let index = next.fetch_add(1, Ordering::Relaxed)
                && indices.contains(&index)
            {
                let result = self.run(index);
                if result.as_ref().map_or(true, Trial::was_killed) {
                    stop.store(true, Ordering::Relaxed);
                }
                results.push((index, result));
            }
            results
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let jobs = self.limits.jobs.get().min(indices.len());
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|results| results.unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        });
        self.supervisor.kill_orphans();
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn run(&self, index: usize) -> Result<Trial, Error> {
        let case = self.cases[index];
        (self.on_start)(index, case.input);
        let run = process::run(&self.supervisor, self.program, case.input, self.limits.time)?;
        Ok(Trial::judge(case, run))
    }
}
