//! Whole screens, held to the files in `snapshots/`. `INSTA_UPDATE=always` rewrites those.

use kings::ui::Ui;

use crate::driver::{Driver, PLAIN_LOOK};

const VIEWS: [(&str, &str); 4] = [
    ("overview", "j j j j"),
    ("table", "j j 2 Enter"),
    ("boards", "3 i 1203 Enter"),
    ("chart", "4"),
];

#[test]
fn each_view_at_both_sizes() {
    for (view, keys) in VIEWS {
        for (width, height) in [(80, 24), (200, 50)] {
            let mut explorer = Driver::open(5, 5);
            explorer.size = (width, height);
            let name = format!("{view}_{width}x{height}");
            insta::assert_snapshot!(name, explorer.press(keys).screen());
        }
    }
}

#[test]
fn a_marked_board_in_ascii() {
    let mut explorer = Driver::on(".#....\n......\n..K..#\n#.....".parse().unwrap(), 4);
    explorer.ui = Ui::new(PLAIN_LOOK);
    insta::assert_snapshot!("marked_ascii", explorer.press("3").screen());
}

#[test]
fn the_fitted_matrix() {
    insta::assert_snapshot!("fitted", Driver::open(12, 20).press("z").screen());
}

#[test]
fn a_small_window() {
    let mut explorer = Driver::open(9, 12);
    explorer.size = (44, 14);
    insta::assert_snapshot!("small", explorer.screen());
}
