//! Placements found square by square, with no masks and no table.

use kings::board::{Board, Position, Square};
use kings::solver::Counts;

/// Every placement on the board, each as the positions of its kings.
pub fn placements(board: &Board) -> Vec<Vec<Position>> {
    let mut found = vec![Vec::<Position>::new()];
    for here in board.size().positions() {
        let is_safe = |kings: &&Vec<Position>| {
            kings.iter().all(|king| {
                king.row.abs_diff(here.row) > 1 || king.column.abs_diff(here.column) > 1
            })
        };
        let with_king = found
            .iter()
            .filter(is_safe)
            .map(|kings| [kings.as_slice(), &[here]].concat())
            .collect();
        match board.square(here) {
            Square::Open => found.extend(with_king),
            Square::Blocked => {}
            Square::Pinned => found = with_king,
        }
    }
    found
}

pub fn counts(board: &Board) -> Counts {
    let mut counts = vec![0u64; board.size().area() + 1];
    for kings in placements(board) {
        counts[kings.len()] += 1;
    }
    counts.into_iter().collect()
}
