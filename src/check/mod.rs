//! Runs someone's solution on every legal input and names its mistake.
//!
//! | Module | Job |
//! |---|---|
//! | `case` | the inputs and their right answers |
//! | `program` | the command to run, and what to do when it will not start |
//! | `process` | one run, under a time limit, with nothing left behind |
//! | `trial` | the verdict on one run |
//! | `schedule` | all the runs: in parallel, and again alone where there is doubt |
//! | `diagnosis` | the mistakes that would give the same answers, or else a pattern |
//! | `report` | the findings as text and as JSON |
//! | `quote` | other people's text, made safe to show |

mod case;
mod diagnosis;
mod process;
mod program;
mod quote;
mod report;
mod schedule;
mod trial;

use std::io;
use std::num::NonZeroUsize;
use std::time::Duration;

pub use case::{Case, Input, LARGEST_N, USUAL_MAX_N};
pub use program::Program;
pub use quote::escape;
pub use report::{Report, error_record};

/// How a solution is run.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The wall-clock time allowed for one input.
    pub time: Duration,
    /// How many inputs are run at once.
    pub jobs: NonZeroUsize,
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot run {program}: {reason}")]
    CannotRun { program: String, reason: String },
    #[error("the check was interrupted")]
    Interrupted,
    #[error("cannot watch the program: {0}")]
    Io(io::Error),
}

/// Runs `program` on `cases`, which are in order of N and then K, and diagnoses it.
/// `on_start` hears of each run as it begins, with the number of cases before it.
///
/// This takes charge of the process: it handles Ctrl-C, and adopts and kills stray descendants.
pub fn check<'a>(
    program: &'a Program,
    cases: &'a [Case],
    limits: Limits,
    on_start: &(dyn Fn(usize, Input) + Sync),
) -> Result<Report<'a>, Error> {
    program.ensure_script_exists()?;
    let trials = schedule::try_all(program, cases, limits, on_start)?;
    Ok(Report::new(program, cases, limits, trials))
}
