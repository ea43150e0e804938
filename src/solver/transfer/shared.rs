//! The same step on a large vector, in pieces that threads share and a cancel can interrupt.

use std::mem;

use rayon::prelude::*;

use super::chain::{heads, link_offset, run_chain};
use super::{Arithmetic, Block, LOW_BITS, Transfer};
use crate::solver::Progress;

/// How many cells in a row one task takes.
pub const TILE: usize = 1 << 12;

/// A block up to this wide stays on one thread.
const UNSHARED_WIDTH: usize = 23;

impl<A: Arithmetic> Transfer<'_, A> {
    /// [`Self::apply`] on the current thread pool. After a cancel the cells are meaningless.
    pub fn apply_shared(&self, cells: &mut [A::Cell], block: Block, progress: &Progress) {
        if progress.is_cancelled() {
            return;
        }
        if block.width <= UNSHARED_WIDTH {
            return self.apply(cells, block);
        }
        // A block that is ruled out needs no sums: its parts will zero themselves.
        if !self.rules_out(block) {
            for links in 1..=block.width {
                self.share_chains(cells, block.width, links, progress);
            }
        }
        self.finish_low_bits(cells, block);
        let mut rest = cells;
        let parts: Vec<_> = (LOW_BITS..block.width)
            .rev()
            .map(|bit| {
                (
                    take_from(&mut rest, Block::ranks_of_part(bit).start),
                    block.part(bit),
                )
            })
            .collect();
        parts
            .into_par_iter()
            .with_max_len(1)
            .for_each(|(cells, part)| self.apply_shared(cells, part, progress));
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
            .for_each(|(heads, mut tiles)| {
                arithmetic.with_instructions(
                    #[inline(always)]
                    || {
                        for (place, head) in heads.iter_mut().enumerate() {
                            let swap =
                                |link: usize, sum| mem::replace(&mut tiles[link][place], sum);
                            *head = run_chain(arithmetic, *head, links, swap);
                        }
                    },
                );
            });
    }
}

/// Cuts off the cells from `start` on.
fn take_from<'a, T>(cells: &mut &'a mut [T], start: usize) -> &'a mut [T] {
    let (before, after) = mem::take(cells).split_at_mut(start);
    *cells = before;
    after
}
