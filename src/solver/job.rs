//! A question about a board, planned and ready to run.

use std::time::Duration;

use num_bigint::BigUint;

use super::batch::Batch;
use super::masks::MAX_WIDTH;
use super::sweep::{Goal, Outputs, Shard, Sweep, WorkDir};
use super::{Counts, Error, Progress, Resources};
use crate::board::{Board, Size};

/// What a job will take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// Rough: machines differ by a factor of two or three.
    pub time: Duration,
    /// The most memory that it holds at once, in bytes.
    pub memory: u64,
}

/// A planned computation that gives a `T`.
///
/// Making a job checks the limits and the memory, and allocates nothing large.
pub struct Job<T> {
    sweeps: Vec<Sweep>,
    finish: Box<dyn FnOnce(Vec<Outputs>) -> T + Send>,
}

impl Job<Counts> {
    /// The counts for every number of kings.
    pub fn table(board: &Board, resources: &Resources) -> Result<Self, Error> {
        Ok(Job::sweep(board, Goal::TABLE, resources)?
            .map(|outputs| outputs.into_iter().flatten().collect()))
    }
}

impl Job<Vec<Counts>> {
    /// Past this many squares, the row totals alone would fill gigabytes.
    pub const MAX_AREA_FOR_ROW_TOTALS: usize = 10_000;

    /// The counts of the board's first row, of its first two rows, and so on to the whole board.
    pub fn row_totals(board: &Board, resources: &Resources) -> Result<Self, Error> {
        let size = board.size();
        if !size.can_be_swept()
            || size.width > MAX_WIDTH
            || size.area() > Self::MAX_AREA_FOR_ROW_TOTALS
        {
            return Err(Error::TooLargeForRowTotals(size));
        }
        Ok(Job::sweep(board, Goal::RowTotals, resources)?
            .map(|rows| rows.into_iter().map(Counts::from_iter).collect()))
    }
}

impl Job<BigUint> {
    /// The count for one number of kings, by the cheaper of the solver's two methods.
    pub fn count(board: &Board, kings: usize, resources: &Resources) -> Result<Self, Error> {
        let job = if board.is_open() {
            Job::cases(vec![(board.size(), kings)], resources)?
        } else {
            Job::sweep(board, Goal::Counts(kings..=kings), resources)?
                .map(|outputs| outputs.concat())
        };
        Ok(job.map(|mut counts| counts.pop().unwrap_or_default()))
    }

    /// The total over every number of kings.
    pub fn total(board: &Board, resources: &Resources) -> Result<Self, Error> {
        Ok(Job::sweep(board, Goal::Total, resources)?
            .map(|outputs| outputs.into_iter().flatten().sum()))
    }
}

impl Job<Vec<BigUint>> {
    /// The count for each pair of an open board's size and a number of kings, in order. No board is
    /// solved twice.
    pub fn cases(cases: Vec<(Size, usize)>, resources: &Resources) -> Result<Self, Error> {
        let batch = Batch::new(cases)?;
        let sweeps = batch
            .boards_to_sweep()
            .map(|(size, kings)| Sweep::new(&Board::open(size), Goal::Counts(kings), resources));
        Ok(Self {
            sweeps: sweeps.collect::<Result<_, _>>()?,
            finish: Box::new(move |results| batch.answers(results.into_iter().flatten())),
        })
    }
}

impl Job<Outputs> {
    fn sweep(board: &Board, goal: Goal, resources: &Resources) -> Result<Self, Error> {
        let sweeps = vec![Sweep::new(board, goal, resources)?];
        Ok(Self {
            sweeps,
            finish: Box::new(|results| results.into_iter().flatten().collect()),
        })
    }
}

impl<T: 'static> Job<T> {
    pub fn estimate(&self) -> Estimate {
        Estimate {
            time: self.sweeps.iter().map(Sweep::time).sum(),
            memory: self.sweeps.iter().map(Sweep::memory).max().unwrap_or(0),
        }
    }

    /// Runs the job to its end on threads of its own, or until `progress` is cancelled.
    pub fn run(self, progress: &Progress) -> Result<T, Error> {
        self.run_with(None, progress)
    }

    /// Like [`Self::run`]. With a `work` folder, it takes the blocks that are there and adds the rest.
    pub fn run_with(self, work: Option<&WorkDir>, progress: &Progress) -> Result<T, Error> {
        progress.begin(
            self.sweeps
                .iter()
                .map(Sweep::cost)
                .fold(0, u64::saturating_add),
        );
        let results = self.sweeps.iter().map(|sweep| sweep.run(work, progress));
        Ok((self.finish)(results.collect::<Result<_, _>>()?))
    }

    /// Adds one share of the job's blocks to `work`, for a later run to combine.
    pub fn run_shard(self, shard: Shard, work: &WorkDir, progress: &Progress) -> Result<(), Error> {
        progress.begin(
            self.sweeps
                .iter()
                .map(|sweep| sweep.shard_cost(shard))
                .fold(0, u64::saturating_add),
        );
        self.sweeps
            .iter()
            .try_for_each(|sweep| sweep.run_shard(shard, work, progress))
    }

    fn map<U>(self, convert: impl FnOnce(T) -> U + Send + 'static) -> Job<U> {
        let finish = self.finish;
        Job {
            sweeps: self.sweeps,
            finish: Box::new(|results| convert(finish(results))),
        }
    }
}
