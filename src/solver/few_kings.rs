//! A few kings on a huge open board, from the counts of a few small boards.
//!
//! The coefficient s(j) of x^j in x Z'(x) / Z(x) is a sum over connected clusters of j squares.
//! Such a cluster spans at most j rows, so from a height of j - 1 on, each new row adds the same
//! number of places for it: s(j) is linear in the height, and likewise in the width. The values at
//! sides K - 1 and K therefore give s(1) to s(K) on any larger board, and those give the counts.

use num_bigint::{BigInt, BigUint};

use crate::board::Size;

/// The small boards from which up to `kings` kings on a large one follow.
pub struct Extension {
    kings: usize,
    /// Each small board, and its weight in the large board's s.
    terms: Vec<(Size, BigInt)>,
}

impl Extension {
    pub fn new(size: Size, kings: usize) -> Self {
        let along = |side: usize| match side.saturating_sub(kings) {
            0 => vec![(side, BigInt::from(1))],
            beyond => vec![
                (kings, BigInt::from(beyond) + 1),
                (kings.saturating_sub(1), -BigInt::from(beyond)),
            ],
        };
        let mut terms: Vec<(Size, BigInt)> = Vec::new();
        for (height, by_height) in along(size.height) {
            for (width, by_width) in along(size.width) {
                let (small, weight) = (
                    Size::new(height.max(width), height.min(width)),
                    &by_height * by_width,
                );
                match terms.iter_mut().find(|(known, _)| *known == small) {
                    Some((_, known_weight)) => *known_weight += weight,
                    None => terms.push((small, weight)),
                }
            }
        }
        // A board without squares has Z = 1, and so s = 0.
        terms.retain(|(small, _)| small.area() > 0);
        Self { kings, terms }
    }

    pub fn small_boards(&self) -> impl Iterator<Item = Size> {
        self.terms.iter().map(|&(small, _)| small)
    }

    /// The large board's counts for 0 to K kings, from those of each of [`Self::small_boards`].
    pub fn extend(&self, small_counts: impl Iterator<Item = Vec<BigUint>>) -> Vec<BigUint> {
        let mut s = vec![BigInt::ZERO; self.kings + 1];
        for (counts, (_, weight)) in small_counts.zip(&self.terms) {
            let mut c: Vec<BigInt> = counts.into_iter().map(BigInt::from).collect();
            c.resize(self.kings + 1, BigInt::ZERO);
            for (sum, term) in s.iter_mut().zip(cluster_sums(&c)) {
                *sum += term * weight;
            }
        }
        let mut c = vec![BigInt::from(1)];
        for j in 1..=self.kings {
            c.push((&s[j] + cross_terms(&s, &c, j)) / j);
        }
        c.into_iter().map(|count| count.into_parts().1).collect()
    }
}

/// s(j) = j c(j) - [`cross_terms`].
fn cluster_sums(c: &[BigInt]) -> Vec<BigInt> {
    let mut s = Vec::new();
    for j in 0..c.len() {
        s.push(&c[j] * j - cross_terms(&s, c, j));
    }
    s
}

/// The sum of s(i) c(j - i) over 0 < i < j.
fn cross_terms(s: &[BigInt], c: &[BigInt], j: usize) -> BigInt {
    (1..j).map(|i| &s[i] * &c[j - i]).sum()
}
