//! The table, its placements and its heat map.

use kings::board::{Board, Position, Size};
use kings::solver::masks::{Mask, MaskSet};
use kings::solver::{Cell, Placement, Tables};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::brute_force;
use crate::random::{boards, seeded};

/// The placements of `kings` kings by brute force, ordered from the last row up.
fn listed(board: &Board, kings: usize) -> Vec<Placement> {
    let Size { height, width } = board.size();
    let as_masks = |positions: Vec<Position>| {
        let mut rows = vec![Mask::EMPTY; height];
        for king in positions {
            rows[king.row].0 |= 1 << (width - 1 - king.column);
        }
        Placement { rows }
    };
    let all = brute_force::placements(board).into_iter();
    let mut placements: Vec<_> = all
        .filter(|positions| positions.len() == kings)
        .map(as_masks)
        .collect();
    placements.sort_by(|a, b| a.rows.iter().rev().cmp(b.rows.iter().rev()));
    placements
}

#[test]
fn a_far_rank_on_the_largest_board_is_a_legal_placement() {
    let tables = Tables::new(&Board::open(Size::square(16))).unwrap();
    let rank = 10u128.pow(30);
    let placement = tables.placement(35, rank).unwrap();
    assert_eq!(
        placement
            .rows
            .iter()
            .map(|mask| mask.kings())
            .sum::<usize>(),
        35
    );
    assert!(
        placement
            .rows
            .windows(2)
            .all(|pair| pair[0].is_compatible(pair[1]))
    );
    assert_eq!(tables.rank_of(&placement), Some(rank));
    assert_eq!(
        tables.heat_map(35).concat().iter().sum::<u128>(),
        35 * tables.count(16, 35)
    );
}

#[test]
fn random_ranks_are_spread_evenly() {
    let tables = Tables::new(&Board::open(Size::square(3))).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut drawn = [0; 16];
    for _ in 0..16_000 {
        drawn[tables.random_rank(2, &mut rng).unwrap() as usize] += 1;
    }
    assert!(
        drawn.iter().all(|times| (850..1150).contains(times)),
        "{drawn:?}"
    );
    assert_eq!(tables.random_rank(5, &mut rng), None);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_cell_is_the_sum_of_its_terms(board in boards(1..=7, 1..=8, 1)) {
        let tables = Tables::new(&board).unwrap();
        for row in 1..=board.size().height {
            for mask in MaskSet::all(board.size().width).iter() {
                for kings in 0..=tables.most_kings(row) {
                    let cell = Cell { row, mask, kings };
                    let terms = tables.terms(cell);
                    prop_assert_eq!(terms.iter().map(|(_, ways)| ways).sum::<u128>(), tables.get(cell));
                    prop_assert!(terms.is_sorted_by(|a, b| a.1 >= b.1));
                }
            }
        }
    }

    #[test]
    fn ranks_map_one_to_one_onto_placements(board in boards(1..=5, 1..=5, 1), kings in 0..6usize) {
        let tables = Tables::new(&board).unwrap();
        let expected = listed(&board, kings);
        let mut walk = tables.placements(kings);
        for (rank, placement) in (0..).zip(&expected) {
            prop_assert_eq!(&tables.placement(kings, rank).unwrap(), placement);
            prop_assert_eq!(tables.rank_of(placement), Some(rank));
            prop_assert_eq!(walk.advance(), Some(placement));
        }
        prop_assert_eq!(walk.advance(), None);
        prop_assert_eq!(tables.placement(kings, expected.len() as u128), None);
    }

    #[test]
    fn the_heat_map_counts_the_kings_on_each_square(board in boards(1..=5, 1..=5, 1), kings in 0..6usize) {
        let placements = listed(&board, kings);
        let heat = Tables::new(&board).unwrap().heat_map(kings);
        for Position { row, column } in board.size().positions() {
            let holding = placements.iter().filter(|placement| placement.rows[row].has_column(column, board.size().width));
            prop_assert_eq!(heat[row][column], holding.count() as u128);
        }
        prop_assert_eq!(heat.concat().iter().sum::<u128>(), (kings * placements.len()) as u128);
    }
}
