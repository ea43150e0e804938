//! A question about a board, planned and ready to run.

use std::ops::RangeInclusive;
use std::time::Duration;

use num_bigint::BigUint;

use super::few_kings::Extension;
use super::masks::{MAX_WIDTH, mask_count};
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
        Ok(Job::counts(board, kings..=kings, resources)?
            .map(|mut counts| counts.pop().unwrap_or_default()))
    }

    /// The total over every number of kings.
    pub fn total(board: &Board, resources: &Resources) -> Result<Self, Error> {
        Ok(Job::sweep(board, Goal::Total, resources)?
            .map(|outputs| outputs.into_iter().flatten().sum()))
    }
}

impl Job<Vec<BigUint>> {
    /// The counts for a range of kings. The list may stop early where the rest are 0.
    pub fn counts(
        board: &Board,
        kings: RangeInclusive<usize>,
        resources: &Resources,
    ) -> Result<Self, Error> {
        let size = board.size();
        let (fewest, most) = (*kings.start(), size.most_kings().min(*kings.end()));
        if fewest > most {
            return Ok(Self {
                sweeps: Vec::new(),
                finish: Box::new(|_| Vec::new()),
            });
        }
        if board.is_open() {
            let extension = Extension::new(size, most);
            if extension.small_boards().map(rough_cost).sum::<f64>() < rough_cost(size) {
                return Ok(Self::extend(extension, most, resources)?
                    .map(move |mut counts| counts.split_off(fewest)));
            }
            if !size.can_be_swept() {
                return Err(Error::TooManyKings { size, kings: most });
            }
        }
        Ok(Job::sweep(board, Goal::Counts(fewest..=most), resources)?
            .map(|outputs| outputs.concat()))
    }

    fn extend(extension: Extension, kings: usize, resources: &Resources) -> Result<Self, Error> {
        let sweep = |small| Sweep::new(&Board::open(small), Goal::Counts(0..=kings), resources);
        Ok(Self {
            sweeps: extension
                .small_boards()
                .map(sweep)
                .collect::<Result<_, _>>()?,
            finish: Box::new(move |results| extension.extend(results.into_iter().flatten())),
        })
    }
}

/// Grows like the time to count a given number of kings: additions a row, times rows, times points.
fn rough_cost(size: Size) -> f64 {
    if !size.can_be_swept() {
        return f64::INFINITY;
    }
    mask_count(size.short_side()) as f64 * (size.area() as f64).powi(2)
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
