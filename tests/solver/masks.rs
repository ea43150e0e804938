//! The numbering of masks against plain lists of them.

use kings::solver::masks::{MAX_WIDTH, Mask, MaskSet, compatible_pair_count, mask_count};

fn listed(width: usize) -> Vec<Mask> {
    (0..1 << width)
        .map(Mask)
        .filter(|mask| !mask.picture(width).contains("KK"))
        .collect()
}

#[test]
fn ranks_follow_the_ascending_list() {
    let masks = listed(12);
    assert_eq!(masks.len(), mask_count(12));
    for (rank, &mask) in masks.iter().enumerate() {
        assert_eq!((mask.rank(), Mask::from_rank(rank)), (rank, mask));
    }
    assert_eq!(
        Mask::from_rank(mask_count(MAX_WIDTH) - 1).binary(MAX_WIDTH),
        "10".repeat(20)
    );
}

#[test]
fn the_set_of_compatible_masks_is_the_filtered_list() {
    for width in 1..=9 {
        let masks = listed(width);
        let mut pairs = 0;
        for &mask in &masks {
            let expected: Vec<Mask> = masks
                .iter()
                .copied()
                .filter(|&other| mask.is_compatible(other))
                .collect();
            let set = MaskSet::compatible_with(mask, width);
            assert_eq!(set.iter().collect::<Vec<_>>(), expected);
            assert_eq!(
                (set.count(), set.nth(expected.len())),
                (expected.len(), None)
            );
            for (place, &other) in expected.iter().enumerate() {
                assert_eq!(
                    (set.nth(place), set.place_of(other)),
                    (Some(other), Some(place))
                );
            }
            pairs += expected.len() as u64;
        }
        assert_eq!(compatible_pair_count(width), pairs);
    }
}
