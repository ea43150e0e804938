//! Exact counts with no big numbers in the loop.
//!
//! The counts by K are the coefficients of a polynomial Z(x), in which each king weighs x. A sweep
//! evaluates it at many points modulo many primes, and recovers the coefficients from the values.
//!
//! [`bounds`] say how large the counts may be, the [`plan`] picks the lanes, the [`layout`] fits them
//! to the machine, each [`pass`] takes a vector of [`residues`] over the board, the [`work_dir`] keeps
//! finished blocks, and [`recover`] gives the counts.

mod bounds;
mod layout;
mod modular;
mod pass;
mod plan;
mod recover;
mod residues;
mod work_dir;

use std::sync::Mutex;
use std::time::Duration;

use memmap2::MmapMut;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::transfer::Sharing;
use super::{Error, Progress, Resources};
use crate::board::Board;
use layout::Layout;
pub use plan::Goal;
use plan::{Lane, LaneBlock, Plan};
use work_dir::JobFiles;
pub use work_dir::{Shard, WorkDir};

/// The numbers that a goal asks for: one list, or for row totals one for each row.
pub type Outputs = Vec<Vec<BigUint>>;

/// A plan, fitted to this machine.
pub struct Sweep {
    plan: Plan,
    layout: Layout,
}

impl Sweep {
    pub fn new(board: &Board, goal: Goal, resources: &Resources) -> Result<Self, Error> {
        let size = board.size();
        if size.area() == 0 {
            return Err(Error::EmptyBoard(size));
        }
        if !size.can_be_swept() {
            return Err(Error::BoardTooLarge(size));
        }
        let plan = Plan::new(board, goal);
        Ok(Self {
            layout: Layout::fit(&plan, resources)?,
            plan,
        })
    }

    pub fn time(&self) -> Duration {
        self.layout.time(&self.plan)
    }

    pub fn memory(&self) -> u64 {
        self.layout.memory(&self.plan)
    }

    /// The work that [`Self::run`] reports to its progress.
    pub fn cost(&self) -> u64 {
        self.shard_cost(Shard::WHOLE)
            .saturating_add(recover::cost(&self.plan))
    }

    /// The work that [`Self::run_shard`] reports to its progress.
    pub fn shard_cost(&self, shard: Shard) -> u64 {
        let blocks = self.plan.blocks().filter(|block| shard.has(block.number));
        self.plan
            .cost_of_lanes(blocks.map(|block| block.lanes.len()).sum())
    }

    pub fn run(&self, work: Option<&WorkDir>, progress: &Progress) -> Result<Outputs, Error> {
        self.on_threads(|| {
            let values = self.evaluate(Shard::WHOLE, work, progress)?;
            let recover = |output| {
                recover::recover(&self.plan, output, &values, self.layout.vectors, progress)
            };
            self.map_indices(self.plan.bounds.len(), recover)
        })
    }

    pub fn run_shard(
        &self,
        shard: Shard,
        work: &WorkDir,
        progress: &Progress,
    ) -> Result<(), Error> {
        self.on_threads(|| self.evaluate(shard, Some(work), progress).map(drop))
    }

    /// The value of every output in every lane of the shard, in order of lane and then of output.
    fn evaluate(
        &self,
        shard: Shard,
        work: Option<&WorkDir>,
        progress: &Progress,
    ) -> Result<Vec<u32>, Error> {
        let plan = &self.plan;
        let files = work.map(|work| work.files_of(plan));
        let mut values = vec![0; plan.lane_count() * plan.bounds.len()];
        let mut missing = Vec::new();
        let slots = values.chunks_mut(plan.lanes_in_block() * plan.bounds.len());
        for (block, slot) in plan
            .blocks()
            .zip(slots)
            .filter(|(block, _)| shard.has(block.number))
        {
            match &files {
                Some(files) if files.load(&block, slot)? => {
                    progress.skip(plan.cost_of_lanes(block.lanes.len()))
                }
                _ => missing.push((block, slot)),
            }
        }
        if let Some(work) = work.filter(|_| !missing.is_empty()) {
            work.prepare()?;
        }

        let passes = self.layout.passes.min(missing.len());
        let queue = Mutex::new(missing.into_iter());
        let next = || queue.lock().ok()?.next();
        self.map_indices(passes, |_| {
            let outcome = self.work_through(std::iter::from_fn(next), files.as_ref(), progress);
            // After a failure the other threads should start no further block.
            outcome.inspect_err(|_| while next().is_some() {})
        })?;
        Ok(values)
    }

    /// Evaluates blocks one after another, in one vector's worth of memory.
    fn work_through<'a>(
        &self,
        blocks: impl Iterator<Item = (LaneBlock, &'a mut [u32])>,
        files: Option<&JobFiles>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let (plan, vectors) = (&self.plan, self.layout.vectors);
        let sharing = Sharing {
            unshared_width: self.layout.unshared_width(),
            progress,
        };
        let mut memory = self.allocate()?;
        for (block, slot) in blocks {
            let lanes: Vec<Lane> = block
                .lanes
                .clone()
                .map(|number| plan.lane(number))
                .collect();
            let slots = slot.chunks_mut(vectors.lanes() * plan.bounds.len());
            for (lanes, slot) in lanes.chunks(vectors.lanes()).zip(slots) {
                let memory = bytemuck::cast_slice_mut(&mut memory);
                slot.copy_from_slice(&pass::evaluate(plan, lanes, vectors, memory, sharing)?);
            }
            if let Some(files) = files {
                files.store(&block, slot)?;
            }
        }
        Ok(())
    }

    fn allocate(&self) -> Result<MmapMut, Error> {
        let memory =
            MmapMut::map_anon(self.layout.pass_bytes(&self.plan) as usize).map_err(|cause| {
                Error::MemoryRefused {
                    needed: self.memory(),
                    cause,
                }
            })?;
        // A chain touches cells far apart, which on small pages means a TLB miss for each.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(memory)
    }

    fn on_threads<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        match self.layout.threads {
            None => work(),
            Some(threads) => rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .map_err(Error::Threads)?
                .install(work),
        }
    }

    fn map_indices<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T, Error> + Send + Sync,
    ) -> Result<Vec<T>, Error> {
        match self.layout.threads {
            None => (0..count).map(work).collect(),
            Some(_) => (0..count)
                .into_par_iter()
                .with_max_len(1)
                .map(work)
                .collect(),
        }
    }
}
