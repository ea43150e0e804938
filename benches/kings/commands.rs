//! Each command as a whole process, on small and large inputs.

use kings::board::Size;

use crate::programs::{KINGS, blocked_board, run};
use crate::timing;

pub fn report() {
    let on_blocked =
        |command, height, width| format!("{command} {}", blocked_board(Size::new(height, width)));
    let on_open = [
        "count 9 12",
        "count 24",
        "count 30",
        "count 24 60",
        "count 1000000 20",
        "count 1000000000x8 300",
        "table 9",
        "table 16",
        "table 20",
        "table 23",
        "table 26",
        "table 10x1000",
        "table 1000x10",
        "export 5 dp",
        "export 16 dp",
        "export 30 masks",
        "export 20 matrix",
        "export 20 rows",
        "export 1000x4 rows",
        "show 5 5",
        "show 16 40 --random",
        "show 7 9 --all",
        "cases cases --force",
        "completions bash",
    ];
    let on_blocked = [
        on_blocked("count", 24, 24),
        on_blocked("count", 1000, 20),
        on_blocked("table", 25, 25),
        on_blocked("table", 10, 1000),
    ];
    for arguments in on_open.map(String::from).into_iter().chain(on_blocked) {
        timing::report(&arguments, || run(KINGS, &arguments, ""));
    }
    for (name, sides) in [("N up to 9", 9), ("each with its own N", 1_000_000)] {
        let cases: String = (0..100_000)
            .map(|case| format!("{} {}\n", case % sides + 1, case % 13))
            .collect();
        timing::report(&format!("count, 100,000 judge cases, {name}"), || {
            run(KINGS, "count", &cases)
        });
    }
}
