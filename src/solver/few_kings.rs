//! A few kings on a huge open board, from the counts of a few small boards.
//!
//! The coefficient s(j) of x^j in x Z'(x) / Z(x) is a sum over connected clusters of j squares.
//! Such a cluster spans at most j rows, so from a height of j - 1 on, each new row adds the same
//! number of places for it: s(j) is linear in the height, and likewise in the width. The values at
//! sides K - 1 and K therefore give s(1) to s(K) on any larger board, and those give the counts.

use num_bigint::{BigInt, BigUint};

use crate::board::Size;

/// The s(j) of one board, from j = 0.
pub struct ClusterSums(Vec<BigInt>);

impl ClusterSums {
    /// From the counts c(0) to c(`kings`), of which zeros at the end may be left out.
    pub fn from_counts(counts: &[BigUint], kings: usize) -> Self {
        let c: Vec<BigInt> = (0..=kings)
            .map(|j| counts.get(j).cloned().unwrap_or_default().into())
            .collect();
        let mut s = Vec::new();
        for j in 0..=kings {
            s.push(&c[j] * j - cross_terms(&s, &c, j));
        }
        Self(s)
    }

    /// The same identity the other way round. Each division is exact.
    fn to_counts(&self) -> Vec<BigUint> {
        let mut c = vec![BigInt::from(1)];
        for (j, s_j) in self.0.iter().enumerate().skip(1) {
            c.push((s_j + cross_terms(&self.0, &c, j)) / j);
        }
        c.into_iter().map(|count| count.into_parts().1).collect()
    }
}

/// The sum of s(i) c(j - i) over 0 < i < j, which is j c(j) - s(j).
fn cross_terms(s: &[BigInt], c: &[BigInt], j: usize) -> BigInt {
    (1..j).map(|i| &s[i] * &c[j - i]).sum()
}

/// The small boards from which up to `kings` kings on a large one follow.
pub struct Extension {
    kings: usize,
    /// Each small board, and its weight in the large board's cluster sums.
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
                let (small, weight) = (Size::new(height, width).upright(), &by_height * by_width);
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

    /// The large board's counts for 0 to K kings.
    pub fn counts<'a>(&self, sums_of: impl Fn(Size) -> &'a ClusterSums) -> Vec<BigUint> {
        let mut sums = vec![BigInt::ZERO; self.kings + 1];
        for (small, weight) in &self.terms {
            for (sum, term) in sums.iter_mut().zip(&sums_of(*small).0) {
                *sum += term * weight;
            }
        }
        ClusterSums(sums).to_counts()
    }
}
