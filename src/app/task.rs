//! The pieces of work that are too slow for the thread that draws.

use std::sync::Arc;
use std::time::Duration;

use num_bigint::BigUint;

use crate::board::Board;
use crate::solver::{Counts, Error, Estimate, Job, Progress, Resources, Tables};

/// For each row and column, how many placements have a king there.
pub type HeatMap = Vec<Vec<u128>>;

/// Something to find out about a board, which may take long enough to need an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    RowTotals,
    /// The whole board's counts by K, which can be far cheaper than the row totals.
    Counts,
    /// The count for one K, which can be cheaper still.
    Count(usize),
}

#[derive(Clone, PartialEq)]
pub(super) enum Work {
    Tables,
    HeatMap(SharedTables, usize),
    Estimate(Goal),
    Solve(Goal),
}

/// Tables are equal here only if they are the very same, which spares comparing their cells.
#[derive(Clone)]
pub(super) struct SharedTables(pub Arc<Tables>);

impl PartialEq for SharedTables {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq)]
pub struct Task {
    pub(super) board: Board,
    pub(super) work: Work,
}

/// What a task found, tagged with the board that it is true of.
pub struct Report {
    pub(super) board: Board,
    pub(super) finding: Finding,
}

pub(super) enum Finding {
    Tables(SharedTables, Vec<Counts>),
    HeatMap(usize, HeatMap),
    RowTotals(Vec<Counts>),
    Counts(Counts),
    Count(usize, BigUint),
    Estimate(Goal, Estimate),
    /// Why a goal cannot be reached.
    Refusal(Goal, String),
}

/// How far a running task has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub fraction: f64,
    pub time_left: Option<Duration>,
}

impl Task {
    /// Does the work. There is no report if it was cancelled.
    pub fn run(self, resources: &Resources, progress: &Progress) -> Option<Report> {
        let board = self.board;
        let (goal, outcome) = match self.work {
            Work::Tables => (Goal::RowTotals, tabulate(&board)),
            Work::HeatMap(tables, kings) => {
                let finding = Finding::HeatMap(kings, tables.0.heat_map(kings));
                return Some(Report { board, finding });
            }
            Work::Estimate(goal) => (goal, goal.estimate(&board, resources)),
            Work::Solve(goal) => (goal, goal.solve(&board, resources, progress)),
        };
        let finding = match outcome {
            Ok(finding) => finding,
            Err(Error::Cancelled) => return None,
            Err(error) => Finding::Refusal(goal, error.to_string()),
        };
        Some(Report { board, finding })
    }
}

fn tabulate(board: &Board) -> Result<Finding, Error> {
    let tables = Tables::new(board)?;
    let row_totals = tables.row_totals();
    Ok(Finding::Tables(SharedTables(Arc::new(tables)), row_totals))
}

impl Goal {
    fn estimate(self, board: &Board, resources: &Resources) -> Result<Finding, Error> {
        let estimate = match self {
            Self::RowTotals => Job::row_totals(board, resources)?.estimate(),
            Self::Counts => Job::table(board, resources)?.estimate(),
            Self::Count(kings) => Job::count(board, kings, resources)?.estimate(),
        };
        Ok(Finding::Estimate(self, estimate))
    }

    fn solve(
        self,
        board: &Board,
        resources: &Resources,
        progress: &Progress,
    ) -> Result<Finding, Error> {
        Ok(match self {
            Self::RowTotals => {
                Finding::RowTotals(Job::row_totals(board, resources)?.run(progress)?)
            }
            Self::Counts => Finding::Counts(Job::table(board, resources)?.run(progress)?),
            Self::Count(kings) => {
                Finding::Count(kings, Job::count(board, kings, resources)?.run(progress)?)
            }
        })
    }
}
