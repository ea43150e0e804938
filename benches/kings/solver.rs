//! The library: beside the article's DP, at each vector level, and under a cancel.

use std::thread;
use std::time::Duration;

use kings::board::{Board, Size};
use kings::solver::{Counts, Job, Progress, Resources, Vectors, reference};

use crate::timing;

fn table(n: usize, vectors: Option<Vectors>) -> Counts {
    let job = Job::table(
        &Board::open(Size::square(n)),
        &Resources {
            vectors,
            ..Resources::default()
        },
    );
    job.and_then(|job| job.run(&Progress::default())).unwrap()
}

pub fn report() {
    for n in [9, 12, 16] {
        let by_article = || reference::counts_up_to(n, Size::square(n).most_kings());
        timing::compare(
            &format!("every K on {n}x{n}"),
            || table(n, None),
            "the article's DP",
            by_article,
        );
    }
    for vectors in Vectors::supported() {
        timing::report(&format!("every K on 24x24, {vectors}"), || {
            table(24, Some(vectors))
        });
    }
    for n in [26, 32, 39] {
        match slowest_cancel(n) {
            Some(time) => println!(
                "{:<52} {time:>9.2?}",
                format!("slowest of 5 cancels on {n}x{n}")
            ),
            None => println!("{n}x{n} does not fit in memory"),
        }
    }
}

fn slowest_cancel(n: usize) -> Option<Duration> {
    let cancel_after = |milliseconds| {
        let job = Job::row_totals(&Board::open(Size::square(n)), &Resources::default()).ok()?;
        let progress = Progress::default();
        thread::scope(|scope| {
            let run = scope.spawn(|| job.run(&progress));
            thread::sleep(Duration::from_millis(milliseconds));
            progress.cancel();
            Some(timing::once(|| run.join()))
        })
    };
    [30, 200, 700, 1300, 2500]
        .into_iter()
        .filter_map(cancel_after)
        .max()
}
