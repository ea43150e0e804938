//! Sizes and times in words.

use std::time::Duration;

/// Like `1.4 GB`. A GB is 2^30 bytes, as in `--memory 4G`.
pub fn bytes(bytes: u64) -> String {
    in_largest_unit(
        bytes as f64,
        &[
            ("bytes", 1024.0),
            ("KB", 1024.0),
            ("MB", 1024.0),
            ("GB", 1024.0),
        ],
        "TB",
    )
}

/// Like `40 s` or `2.5 min`.
pub fn duration(duration: Duration) -> String {
    let units = [
        ("ms", 1000.0),
        ("s", 60.0),
        ("min", 60.0),
        ("h", 24.0),
        ("days", 365.0),
    ];
    in_largest_unit(duration.as_secs_f64() * 1000.0, &units, "years")
}

/// `units` pairs each name with how many of it make the next.
fn in_largest_unit<'a>(mut amount: f64, units: &[(&'a str, f64)], mut name: &'a str) -> String {
    for (unit, in_next) in units {
        if amount < *in_next {
            name = unit;
            break;
        }
        amount /= in_next;
    }
    let rounded = if amount < 10.0 {
        (amount * 10.0).round() / 10.0
    } else {
        amount.round()
    };
    format!("{rounded} {name}")
}
