//! How a plan is spread over this machine's threads, vectors and memory.

use std::time::Duration;

use super::plan::Plan;
use super::recover;
use crate::solver::masks::mask_count;
use crate::solver::{Error, Resources, Vectors};

/// The program itself, and what planning holds.
const BASE_BYTES: u64 = 6 << 20;
const THREAD_BYTES: u64 = 64 << 10;

/// Passes that together outgrow this much cache wait for memory, not for arithmetic.
const CACHE_BYTES: u64 = 20 << 20;
/// Then more lanes than this gain nothing, and take more memory.
const LANES_PAST_CACHE: usize = 8;
/// Threads with a pass each never wait for one another, which pays if each has this many blocks
/// and the passes take at most this much memory.
const BLOCKS_A_PASS: usize = 8;
const UNSHARED_BYTES: u64 = 2 << 30;
/// One pass cannot keep more threads than this busy.
const THREADS_A_PASS: usize = 8;

/// Less work than this is done before threads would have started.
const THREADED_COST: u64 = 2_000_000;

/// How long a thread takes for one unit of [`Plan::row_cost`] in all the lanes of a vector, while
/// the cells stay in its own cache.
const SECONDS_A_STEP: f64 = 0.5e-9;
/// Past this width they do not, and each further column adds [`SLOWING_A_COLUMN`] of that time.
const CACHED_WIDTH: usize = 22;
const SLOWING_A_COLUMN: f64 = 0.06;
/// How long it takes for one unit of [`recover::cost`].
const SECONDS_TO_RECOVER: f64 = 0.1e-9;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub vectors: Vectors,
    /// How many passes run at once, each in memory of its own.
    pub passes: usize,
    /// `None` for a plan so small that it stays on the calling thread.
    pub threads: Option<usize>,
}

impl Layout {
    /// The fastest layout that fits in memory: first with fewer passes, then with narrower ones.
    pub fn fit(plan: &Plan, resources: &Resources) -> Result<Self, Error> {
        let is_large = plan.cost_of_lanes(plan.lane_count()) > THREADED_COST;
        let threads = is_large.then(|| resources.thread_count());
        let candidates: Vec<Self> = resources
            .allowed_vectors()
            .map(|vectors| Self {
                vectors,
                passes: 1,
                threads,
            })
            .filter(|single| single.vectors.lanes() <= LANES_PAST_CACHE || single.is_cached(plan))
            .flat_map(|single| {
                (1..=single.best_passes(plan))
                    .rev()
                    .map(move |passes| Self { passes, ..single })
            })
            .collect();
        let needs = || candidates.iter().map(|layout| layout.memory(plan));
        let available = resources.memory_for(needs().max().unwrap_or(0));
        let fitting = candidates
            .iter()
            .find(|layout| layout.memory(plan) <= available);
        fitting.copied().ok_or_else(|| Error::NotEnoughMemory {
            needed: needs().min().unwrap_or(0),
            available,
        })
    }

    fn is_cached(&self, plan: &Plan) -> bool {
        self.best_passes(plan) as u64 * self.pass_bytes(plan) <= CACHE_BYTES
    }

    fn best_passes(&self, plan: &Plan) -> usize {
        let (threads, blocks) = (self.threads.unwrap_or(1), plan.blocks().count());
        let room = if blocks >= BLOCKS_A_PASS * threads {
            UNSHARED_BYTES
        } else {
            CACHE_BYTES
        };
        ((room / self.pass_bytes(plan)) as usize)
            .clamp(threads.div_ceil(THREADS_A_PASS), threads)
            .min(blocks)
            .max(1)
    }

    /// The widest block that one thread takes alone.
    pub fn unshared_width(&self) -> usize {
        // Where each thread has a pass of its own, only blocks that outgrow the cache are split.
        if self.passes < self.threads.unwrap_or(1) {
            22
        } else {
            26
        }
    }

    pub fn pass_bytes(&self, plan: &Plan) -> u64 {
        (mask_count(plan.width) * self.vectors.lanes() * size_of::<u32>()) as u64
    }

    /// The most memory that the process holds during the sweep.
    pub fn memory(&self, plan: &Plan) -> u64 {
        let values = (plan.lane_count() * plan.bounds.len() * size_of::<u32>()) as u64;
        // A growing big number may hold twice the room that its digits need.
        let results: u64 = plan
            .bounds
            .iter()
            .flat_map(|bounds| &bounds.bits)
            .map(|bits| 64 + bits / 4)
            .sum();
        // The lists of tiles that threads share take under a thousandth of the cells.
        let passes = self.passes as u64 * (self.pass_bytes(plan) + self.pass_bytes(plan) / 1024);
        BASE_BYTES + self.threads.unwrap_or(0) as u64 * THREAD_BYTES + values + results + passes
    }

    pub fn time(&self, plan: &Plan) -> Duration {
        let threads = self.threads.unwrap_or(1);
        let steps = plan.cost_of_lanes(plan.lane_count().div_ceil(self.vectors.lanes())) as f64;
        let steps =
            steps * (1.0 + SLOWING_A_COLUMN * plan.width.saturating_sub(CACHED_WIDTH) as f64);
        let recovering = recover::cost(plan) as f64 / threads.min(plan.bounds.len()) as f64;
        Duration::from_secs_f64(
            steps * SECONDS_A_STEP / threads as f64 + recovering * SECONDS_TO_RECOVER,
        )
    }
}
