//! Board files as people type and save them.

use std::fs;

use kings::board::{Board, Position, Size, Square};

use crate::{kings, kings_with, utf16};

fn read(bytes: impl AsRef<[u8]>) -> Board {
    Board::read(bytes.as_ref()).unwrap()
}

fn board(size: Size, marks: &[(usize, usize, Square)]) -> Board {
    let mut board = Board::open(size);
    for &(row, column, square) in marks {
        board.set(Position { row, column }, square);
    }
    board
}

#[test]
fn every_way_to_save_a_drawing_gives_the_same_board() {
    let expected = board(
        Size::new(2, 3),
        &[(0, 1, Square::Blocked), (1, 0, Square::Pinned)],
    );
    for text in [
        ".#.\nK..\n",
        "2 3\n.#.\nK..\n",
        ".#.\nK..",
        "2 3\r\n.#.\r\nK..\r\n",
        ".#.\rK..\r",
        "\u{feff}2 3\n.#.\nK..\n",
        "\n\n.#.  \n\nK..\t\n\n",
        ".#.\nk..\n",
        ". # .\nK . .\n",
        ".\t#\t.\nK\t.\t.\n",
        "2,3,\n.,#,.\n,,\nK,.,.\n",
        ".; #; .\n;;\nK; .; .\n",
        "\".\",\"#\",\".\"\n\"K\",\".\",\".\"\n",
        ",.,#,.\n,K,.,.\n",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    assert_eq!(read(utf16("2 3\r\n.#.\r\nK..\r\n")), expected);
    assert_eq!(read(expected.to_string()), expected);
}

#[test]
fn a_matrix_of_ones_and_zeros_is_a_board() {
    let expected = board(Size::square(2), &[(0, 1, Square::Blocked)]);
    let numpy = "1.000000000000000000e+00 0.000000000000000000e+00\n1.000000000000000000e+00 1.000000000000000000e+00\n";
    for text in [
        "1 0\n1 1\n",
        "10\n11\n",
        "1,0\n1,1\n",
        "2 2\n1 0\n1 1\n",
        "1.0\t0.0\n1.0\t1.0\n",
        "1E+00,0E+00\n1E+00,1E+00\n",
        numpy,
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn two_numbers_are_a_header_only_if_they_agree_with_the_rows() {
    assert_eq!(
        read("1 1\n0\n"),
        board(Size::square(1), &[(0, 0, Square::Blocked)])
    );
    assert_eq!(read("1 1\n1 1\n"), Board::open(Size::square(2)));
    assert_eq!(read("1 1\n"), Board::open(Size::new(1, 2)));
    assert_eq!(
        read(format!("10 10\n{}", "1111111111\n".repeat(10))),
        Board::open(Size::square(10))
    );
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (text, cause) in [
        (
            "...\n..\n",
            "line 2, column 3: this row has 2 squares, but the first has 3",
        ),
        ("..\n\n. . .\n", "line 3, column 5: this row has 3"),
        ("...\n.x.\n", "line 2, column 2: \"x\" is not a square"),
        ("1 0.5 1\n", "line 1, column 3: \"0.5\" is not a square"),
        (".\x1b.\n", "\"\\u{1b}\" is not a square"),
        (
            "3 3\n...\n...\n",
            "line 1: the header says 3x3 (height, then width), but the rows below make 2x3",
        ),
        ("10 10\n....\n", "the header says 10x10"),
        ("1,,1\n,1,1\n", "line 2, column 1: a cell is empty"),
        ("1\t\t1\n1\t1\t\n", "a cell is empty"),
        (
            "1,0;0,0\n1,0;1,0\n",
            "line 1, column 1: this comma may be a decimal mark",
        ),
        ("\n,,\n", "there is no board in it"),
        ("3 3\n", "there is no board in it"),
    ] {
        kings_with("table -", text).assert_refused(cause);
    }
}

#[test]
fn a_board_past_the_limits_is_refused() {
    kings_with("table -", format!("{}\n", ".".repeat(41)).repeat(41)).assert_refused("at most 40");
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(64 << 20).unwrap();
    crate::finish(crate::command("table").arg(file.path()), "").assert_refused("over 4 MB");
}

#[test]
fn the_example_boards_open() {
    let examples: Vec<_> = fs::read_dir("assets/boards")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(examples.len() >= 3);
    for path in examples {
        assert!(
            kings(&format!("table {}", path.display()))
                .output()
                .lines()
                .count()
                > 10
        );
    }
}
