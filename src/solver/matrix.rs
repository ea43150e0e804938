//! The compatibility matrix seen from afar: which blocks of it hold any compatible pair.

use std::ops::Range;

use super::masks::{Mask, mask_count};

/// A run of consecutive valid masks, however long, reduced to at most 40 that speak for it.
///
/// Taking kings away never spoils a compatible pair. The masks that come straight after a mask
/// only add kings below its lowest one, so it speaks for them all, and they are skipped.
pub struct Band(Vec<Mask>);

impl Band {
    pub fn new(ranks: Range<usize>) -> Self {
        let mut leaders = Vec::new();
        let mut rank = ranks.start;
        while rank < ranks.end {
            let leader = Mask::from_rank(rank);
            leaders.push(leader);
            if leader == Mask::EMPTY {
                break;
            }
            rank += mask_count((leader.0.trailing_zeros() as usize).saturating_sub(1));
        }
        Self(leaders)
    }

    /// Whether some mask of this band is compatible with some mask of the other.
    pub fn meets(&self, other: &Self) -> bool {
        (self.0.iter()).any(|a| other.0.iter().any(|&b| a.is_compatible(b)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_meet_exactly_when_some_pair_is_compatible() {
        let count = mask_count(6);
        let runs = || (0..count).flat_map(|start| (start..=count).map(move |end| start..end));
        for (rows, columns) in runs().flat_map(|rows| runs().map(move |run| (rows.clone(), run))) {
            let masks = |ranks: &Range<usize>| ranks.clone().map(Mask::from_rank);
            let expected = masks(&rows).any(|a| masks(&columns).any(|b| a.is_compatible(b)));
            assert_eq!(Band::new(rows).meets(&Band::new(columns)), expected);
        }
    }
}
