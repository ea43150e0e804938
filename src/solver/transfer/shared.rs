//! The same step on a large vector, in pieces that threads share and a cancel can interrupt.

use rayon::prelude::*;

use super::chain::{heads, link_offset, run_side_by_side};
use super::{Arithmetic, Block, LOW_BITS, Transfer, take_from};
use crate::solver::Progress;

/// How many cells in a row one task takes.
const TILE: usize = 1 << 12;

/// Which blocks to share between the threads of the current pool.
#[derive(Clone, Copy)]
pub struct Sharing<'a> {
    /// A block up to this wide stays on one thread, and runs to its end.
    pub unshared_width: usize,
    pub progress: &'a Progress,
}

/// Below this many cells, a trip through memory is not worth sharing.
const SHARED_CELLS: usize = 16 * TILE;

impl Sharing<'_> {
    /// Calls `work` with each tile and the rank at which it starts, until cancelled.
    pub fn for_each_tile<C: Send>(self, cells: &mut [C], work: impl Fn(usize, &mut [C]) + Sync) {
        if cells.len() < SHARED_CELLS {
            return work(0, cells);
        }
        let tiles = cells
            .par_chunks_mut(TILE)
            .enumerate()
            .filter(|_| !self.progress.is_cancelled());
        tiles.for_each(|(number, tile)| work(number * TILE, tile));
    }

    /// Like [`Self::for_each_tile`], adding up what `work` returns.
    pub fn sum_over_tiles<A: Arithmetic>(
        self,
        arithmetic: A,
        cells: &[A::Cell],
        work: impl Fn(usize, &[A::Cell]) -> A::Cell + Sync,
    ) -> A::Cell {
        if cells.len() < SHARED_CELLS {
            return work(0, cells);
        }
        let tiles = cells
            .par_chunks(TILE)
            .enumerate()
            .filter(|_| !self.progress.is_cancelled());
        tiles
            .map(|(number, tile)| work(number * TILE, tile))
            .reduce(|| A::ZERO, |a, b| arithmetic.add(a, b))
    }
}

impl<A: Arithmetic> Transfer<'_, A> {
    /// [`Self::apply`] on several threads. After a cancel the cells are meaningless.
    pub fn apply_shared(&self, cells: &mut [A::Cell], block: Block, sharing: Sharing) {
        self.step_shared(cells, block, None, sharing);
    }

    fn step_shared(
        &self,
        mut cells: &mut [A::Cell],
        block: Block,
        twin: Option<&[A::Cell]>,
        sharing: Sharing,
    ) {
        if sharing.progress.is_cancelled() {
            return;
        }
        if block.width <= sharing.unshared_width {
            return self.step(cells, block, twin);
        }
        // A block that is ruled out needs no sums: its parts will zero themselves.
        if !self.rules_out(block) {
            for links in 1..=block.width {
                self.share_chains(cells, block.width, links, sharing.progress);
            }
        }
        self.finish_low_bits(cells, block);

        let step =
            |cells: &mut _, part, twin: Option<&_>| self.step_shared(cells, part, twin, sharing);
        let copy = |to: &mut [A::Cell], from: &[A::Cell]| {
            sharing.for_each_tile(to, |start, tile| {
                tile.copy_from_slice(&from[start..][..tile.len()])
            });
        };
        let leftmost = take_from(&mut cells, Block::ranks_of_part(block.width - 2).start);
        let others: Vec<_> = (LOW_BITS..block.width - 2)
            .rev()
            .map(|bit| {
                (
                    take_from(&mut cells, Block::ranks_of_part(bit).start),
                    block.part(bit),
                )
            })
            .collect();
        rayon::join(
            || self.step_leftmost_parts(leftmost, block, twin, step, copy),
            || {
                others
                    .into_par_iter()
                    .with_max_len(1)
                    .for_each(|(cells, part)| step(cells, part, None))
            },
        );
    }

    /// Chains of one length have no cell in common, so a task takes a tile of heads and the
    /// matching tile of each link.
    fn share_chains(
        &self,
        mut cells: &mut [A::Cell],
        width: usize,
        links: usize,
        progress: &Progress,
    ) {
        let heads = heads(width, links);
        let mut tiles_at =
            |offset| take_from(&mut cells, offset + heads.start)[..heads.len()].chunks_mut(TILE);
        let mut link_tiles: Vec<_> = (0..links)
            .map(|link| tiles_at(link_offset(width, link)))
            .collect();
        let tasks: Vec<(_, Vec<_>)> = tiles_at(0)
            .map(|heads| {
                (
                    heads,
                    link_tiles.iter_mut().flat_map(Iterator::next).collect(),
                )
            })
            .collect();

        let arithmetic = self.arithmetic;
        tasks
            .into_par_iter()
            .filter(|_| !progress.is_cancelled())
            .for_each(|(heads, mut links)| {
                arithmetic.with_instructions(
                    #[inline(always)]
                    || run_side_by_side(arithmetic, heads, &mut links),
                );
            });
    }
}
