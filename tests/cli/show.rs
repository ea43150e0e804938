//! `show`.

use std::collections::HashSet;

use crate::{kings, kings_with};

#[test]
fn all_is_every_index_in_order() {
    let by_index: Vec<String> = (1..=16)
        .map(|index| kings(&format!("show 3 2 --index {index}")).output())
        .collect();
    assert_eq!(kings("show 3 2 --all").output(), by_index.join("\n"));
    assert_eq!(by_index.iter().collect::<HashSet<_>>().len(), 16);
    assert_eq!(kings("show 3 2").output(), "K.K\n...\n...\n");
}

#[test]
fn blocked_squares_and_pinned_kings_are_drawn() {
    assert_eq!(
        kings_with("show - 3", ".#.\n#..\nK##").output(),
        "K#K\n#..\nK##\n"
    );
}

#[test]
fn a_seed_repeats_a_random_placement() {
    let drawn = |seed| kings(&format!("show 12 20 --random --seed {seed}")).output();
    assert_eq!(drawn(1), drawn(1));
    assert_ne!(drawn(1), drawn(2));
    assert_eq!(
        kings("show 12 20 --random").output().matches('K').count(),
        20
    );
}

#[test]
fn no_placement_is_status_1_and_says_why() {
    for (board, count, reason) in [
        ("...", 3, "the most that fit is 2"),
        ("K.K", 1, "has 2 pinned"),
        ("KK.", 2, "row 1, column 1 and row 1, column 2"),
    ] {
        let run = kings_with(&format!("show - {count}"), board);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains(reason), "{}", run.stderr);
    }
}

#[test]
fn an_index_or_a_board_out_of_range_is_refused() {
    kings("show 3 2 --index 17").assert_refused("from 1 to 16");
    kings("show 3 2 --index 0").assert_refused("from 1 up");
    kings(&format!("show 3 2 --index {}", "9".repeat(50))).assert_refused("from 1 to 16");
    kings("show 17 2").assert_refused("held up to 16x16");
}
