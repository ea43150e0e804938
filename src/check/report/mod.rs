//! The findings of a check, as text and as JSON.

mod json;
mod map;
mod text;
mod wording;

use super::diagnosis::{self, Explanation};
use super::trial::Trial;
use super::{Case, Limits, Program};
pub use json::error_record;

/// All that a check found. It is displayed as the text for a student.
pub struct Report<'a> {
    program: &'a Program,
    cases: &'a [Case],
    limits: Limits,
    /// One for each of the first cases: all of them, unless the check gave up.
    trials: Vec<Trial>,
    explanations: Vec<Explanation>,
    patterns: Vec<String>,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        program: &'a Program,
        cases: &'a [Case],
        limits: Limits,
        trials: Vec<Trial>,
    ) -> Self {
        let tried_all = trials.len() == cases.len();
        let explanations = if tried_all {
            diagnosis::explanations(&trials)
        } else {
            Vec::new()
        };
        Self {
            program,
            cases,
            limits,
            explanations,
            patterns: diagnosis::patterns(&trials, tried_all),
            trials,
        }
    }

    pub fn is_right(&self) -> bool {
        self.failures().next().is_none()
    }

    /// The failed trials, smallest input first.
    fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.failed())
    }

    fn slowest(&self) -> Option<&Trial> {
        self.trials.iter().max_by_key(|trial| trial.run.time)
    }

    /// How many inputs ran out of time and were tried again.
    fn retried(&self) -> usize {
        let trials = self.trials.iter();
        trials.filter(|trial| trial.was_slow_at_first).count()
    }
}
