//! The sums that split a block into independent parts.

use std::mem;
use std::ops::Range;

use seq_macro::seq;

use super::Arithmetic;
use crate::solver::masks::mask_count;

/// Gives each part of a block the sums that it needs, and the block's first cell the sum of all.
///
/// Each mask with room for a king on its left is the *head* of a chain, whose *links* are the same
/// mask with one more king there. Longer chains have the heads of shorter ones as links.
#[inline(always)]
pub fn chain<A: Arithmetic>(arithmetic: A, cells: &mut [A::Cell], width: usize) {
    // Most chains are short, and run faster when their length is a constant.
    seq!(LINKS in 1..=6 {
        if LINKS <= width {
            run_chains(arithmetic, cells, width, LINKS);
        }
    });
    for links in 7..width + 1 {
        run_chains(arithmetic, cells, width, links);
    }
}

#[inline(always)]
fn run_chains<A: Arithmetic>(arithmetic: A, cells: &mut [A::Cell], width: usize, links: usize) {
    for head in heads(width, links) {
        cells[head] = run_chain(
            arithmetic,
            cells[head],
            links,
            #[inline(always)]
            |link, sum| mem::replace(&mut cells[head + link_offset(width, link)], sum),
        );
    }
}

/// Walks one chain from the left, and returns its sum. `swap` stores into a link and yields what
/// was there.
///
/// A link receives the sum of the head and of the links at least two columns to its left. The
/// link just before it is held back for a step: that is the diagonal attack.
#[inline(always)]
pub fn run_chain<A: Arithmetic>(
    arithmetic: A,
    head: A::Cell,
    links: usize,
    mut swap: impl FnMut(usize, A::Cell) -> A::Cell,
) -> A::Cell {
    let mut sum = head;
    let mut pending = swap(0, sum);
    for link in 1..links {
        let old = swap(link, sum);
        sum = arithmetic.add(sum, pending);
        pending = old;
    }
    arithmetic.add(sum, pending)
}

/// The ranks of the masks whose chains have this many links.
#[inline(always)]
pub const fn heads(width: usize, links: usize) -> Range<usize> {
    match width - links {
        0 => 0..1,
        1 => 0..0,
        lowest_bit => mask_count(lowest_bit - 2)..mask_count(lowest_bit - 1),
    }
}

/// How far a link, counted from the left, lies from its head.
#[inline(always)]
pub const fn link_offset(width: usize, link: usize) -> usize {
    mask_count(width - 1 - link)
}
