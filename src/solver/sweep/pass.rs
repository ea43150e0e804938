//! A pass: one vector of lanes taken over the board, which evaluates Z(x) in each lane.

use std::{array, mem};

use fearless_simd::prelude::*;

use super::modular::Prime;
use super::plan::{Lane, Plan, Route};
use super::residues::{Factors, Residues};
use crate::solver::masks::{RowRule, mask_count};
use crate::solver::transfer::{Arithmetic, Block, Sharing, Transfer};
use crate::solver::{Error, Vectors};

/// Threads that reported less work than this at a time would queue to do it.
const REPORTED_COST: u64 = 1 << 22;

/// Evaluates the plan's outputs in some lanes, at most one vector of them. The values are in order
/// of lane and then of output. `memory` holds a vector for each mask.
pub fn evaluate(
    plan: &Plan,
    lanes: &[Lane],
    vectors: Vectors,
    memory: &mut [u32],
    sharing: Sharing,
) -> Result<Vec<u32>, Error> {
    #[inline(always)]
    fn at_native_width<S: Simd>(
        simd: S,
        plan: &Plan,
        lanes: &[Lane],
        memory: &mut [u32],
        sharing: Sharing,
    ) -> Result<Vec<u32>, Error> {
        if const { S::u32s::LEN == 16 } {
            Pass::<S, 16>::new(simd, plan, lanes, sharing).run(memory)
        } else if const { S::u32s::LEN == 8 } {
            Pass::<S, 8>::new(simd, plan, lanes, sharing).run(memory)
        } else {
            Pass::<S, 4>::new(simd, plan, lanes, sharing).run(memory)
        }
    }
    fearless_simd::dispatch!(vectors.level(), simd => at_native_width(simd, plan, lanes, memory, sharing))
}

struct Pass<'a, S: Simd, const N: usize> {
    plan: &'a Plan,
    lanes: &'a [Lane],
    primes: [Prime; N],
    residues: Residues<S, N>,
    sharing: Sharing<'a>,
}

impl<'a, S: Simd, const N: usize> Pass<'a, S, N> {
    fn new(simd: S, plan: &'a Plan, lanes: &'a [Lane], sharing: Sharing<'a>) -> Self {
        // Room to spare in the vector repeats some lanes.
        let primes = array::from_fn(|lane| lanes[lane % lanes.len()].prime);
        Self {
            plan,
            lanes,
            primes,
            residues: Residues::new(simd, primes),
            sharing,
        }
    }

    fn run(&self, memory: &mut [u32]) -> Result<Vec<u32>, Error> {
        let Plan {
            rules,
            route,
            width,
            ..
        } = self.plan;
        let cells = &mut memory.as_chunks_mut().0[..mask_count(*width)];
        let by_point = self.weights(Prime::point);
        let by_root = self.weights(Prime::root_of_point);

        let swept = self.plan.rows_swept();
        let (mut outputs, mut unreported) = (Vec::new(), 0);
        for (row, &rule) in rules[..swept].iter().enumerate() {
            // Both halves of a folded board hold the middle row, so each takes the root of its weight.
            let is_middle = *route == Route::FoldOnRow && row + 1 == swept;
            let weights = if is_middle { &by_root } else { &by_point };
            if row == 0 {
                self.fill_first_row(cells, rule, &weights[1]);
            } else {
                let transfer = Transfer {
                    arithmetic: self.residues,
                    weights,
                    rule,
                };
                transfer.apply_shared(cells, Block::whole(*width), self.sharing);
            }
            if *route == Route::EveryRow {
                outputs.push(self.sum(cells));
            }
            unreported += self.plan.row_cost() * self.lanes.len() as u64;
            if unreported >= REPORTED_COST {
                self.sharing.progress.advance(mem::take(&mut unreported))?;
            }
        }
        match route {
            Route::EveryRow => {}
            Route::Straight => outputs.push(self.sum(cells)),
            Route::FoldOnRow => outputs.push(self.dot(cells, cells)),
            Route::FoldBetweenRows => outputs.push(self.join_with_mirror_image(cells)),
        }
        self.sharing.progress.advance(unreported)?;
        Ok((0..self.lanes.len())
            .flat_map(|lane| outputs.iter().map(move |output| output[lane]))
            .collect())
    }

    /// The powers of each lane's `base`, as far as a row has kings.
    fn weights(&self, base: impl Fn(Prime, usize) -> u32) -> Vec<Factors<S>> {
        let bases: [u32; N] = array::from_fn(|lane| {
            base(self.primes[lane], self.lanes[lane % self.lanes.len()].point)
        });
        (0..=self.plan.width.div_ceil(2))
            .map(|kings| {
                self.residues.factors(array::from_fn(|lane| {
                    let prime = self.primes[lane];
                    prime.factor(prime.pow(bases[lane], kings))
                }))
            })
            .collect()
    }

    /// The first row follows nothing, so a mask's cell is that of the mask without its leftmost
    /// king, times the weight of one king.
    fn fill_first_row(&self, cells: &mut [[u32; N]], rule: RowRule, king: &Factors<S>) {
        let residues = self.residues;
        cells[0] = [1; N];
        for bit in 0..self.plan.width {
            let ranks = Block::ranks_of_part(bit);
            let (without, with) = cells[..ranks.end].split_at_mut(ranks.start);
            let is_blocked = rule.blocked.0 >> bit & 1 == 1;
            self.sharing
                .for_each_tile(with, |start, tile| match is_blocked {
                    true => tile.fill([0; N]),
                    false => residues.with_instructions(
                        #[inline(always)]
                        || {
                            for (cell, &lighter) in tile.iter_mut().zip(&without[start..]) {
                                *cell = residues.weigh(lighter, king);
                            }
                        },
                    ),
                });
            if rule.pinned.0 >> bit & 1 == 1 {
                self.sharing
                    .for_each_tile(without, |_, tile| tile.fill([0; N]));
            }
        }
    }

    /// The sum of `cells[a] * cells[b]` over compatible masks, with no second vector.
    ///
    /// Unless both masks are empty, one has the leftmost king, and swapping them gives the same
    /// product. With that king on `bit`, the other mask is among the first cells, and what is left
    /// is the step within that one part, which spoils no cell that is needed later.
    fn join_with_mirror_image(&self, cells: &mut [[u32; N]]) -> [u32; N] {
        let weights = &self.weights(|_, _| 1);
        let unweighted = Transfer {
            arithmetic: self.residues,
            weights,
            rule: RowRule::default(),
        };
        let whole = Block::whole(self.plan.width);
        let one_way = (0..self.plan.width).rev().fold([0; N], |sum, bit| {
            let ranks = Block::ranks_of_part(bit);
            let (first, part) = cells[..ranks.end].split_at_mut(ranks.start);
            unweighted.apply_shared(part, whole.part(bit), self.sharing);
            self.residues.add(sum, self.dot(part, first))
        });
        self.residues.add(
            self.dot(&cells[..1], cells),
            self.residues.add(one_way, one_way),
        )
    }

    fn sum(&self, cells: &[[u32; N]]) -> [u32; N] {
        let residues = self.residues;
        self.sharing
            .sum_over_tiles(self.residues, cells, |_, tile| {
                residues.with_instructions(
                    #[inline(always)]
                    || {
                        tile.iter().fold(
                            [0; N],
                            #[inline(always)]
                            |sum, &cell| residues.add(sum, cell),
                        )
                    },
                )
            })
    }

    fn dot(&self, left: &[[u32; N]], right: &[[u32; N]]) -> [u32; N] {
        self.sharing
            .sum_over_tiles(self.residues, left, |start, tile| {
                let sums = self.residues.dot(tile, &right[start..]);
                array::from_fn(|lane| (sums[lane] % u128::from(self.primes[lane].get())) as u32)
            })
    }
}
