//! Whole processes beside other programs: the article's DP in C++, and the one that `KINGS_PEER`
//! names, which takes a side or a board file and prints what `kings table` does.

use std::env;
use std::path::{self, Path};

use kings::board::Size;
use rayon::prelude::*;

use crate::programs::{KINGS, blocked_board, command, compile_article, run};
use crate::timing;

pub fn report() {
    match compile_article() {
        Some(article) => beside_article(&article),
        None => println!("no C++ compiler, so the article's program is left out"),
    }
    match env::var_os("KINGS_PEER") {
        Some(peer) => beside_peer(&path::absolute(peer).unwrap()),
        None => println!("KINGS_PEER is not set, so no other counter is timed"),
    }
}

fn beside_article(article: &Path) {
    timing::compare(
        "echo 9 12 | kings",
        || run(KINGS, "", "9 12\n"),
        "C++",
        || run(article, "", "9 12\n"),
    );

    let inputs: Vec<String> = (1..=9)
        .flat_map(|n| (0..=n * n).map(move |k| format!("{n} {k}\n")))
        .collect();
    let plain_loop = || inputs.par_iter().for_each(|input| run(article, "", input));
    timing::compare(
        "check, on the C++ program",
        || run(KINGS, "check -- ./article", ""),
        "a parallel loop",
        plain_loop,
    );
}

fn beside_peer(peer: &Path) {
    let name = peer.file_name().unwrap().to_string_lossy();
    let open = [16, 20, 23, 24].map(|n| n.to_string());
    for board in open
        .into_iter()
        .chain([20, 25].map(|n| blocked_board(Size::square(n))))
    {
        let arguments = format!("table {board}");
        let expected = command(KINGS, &arguments).output().unwrap().stdout;
        let checked_peer = || {
            assert!(
                command(peer, &board).output().unwrap().stdout == expected,
                "{name} differs"
            )
        };
        timing::compare(
            &arguments,
            || run(KINGS, &arguments, ""),
            &name,
            checked_peer,
        );
    }
}
