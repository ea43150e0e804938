//! Refusals, memory, progress and cancelling.

use std::num::NonZeroUsize;
use std::thread;

use kings::board::{Board, Size};
use kings::solver::{Error, Job, Progress, Resources, Tables};

fn open(height: usize, width: usize) -> Board {
    Board::open(Size::new(height, width))
}

#[test]
fn boards_past_a_limit_are_refused() {
    let all = &Resources::default();
    assert!(matches!(
        Job::table(&open(41, 41), all),
        Err(Error::BoardTooLarge(_))
    ));
    assert!(matches!(
        Job::total(&open(3, 1001), all),
        Err(Error::BoardTooLarge(_))
    ));
    assert!(matches!(
        Job::total(&open(0, 5), all),
        Err(Error::EmptyBoard(_))
    ));
    assert!(matches!(
        Job::count(&open(1000, 1000), 500, all),
        Err(Error::TooManyKings { .. })
    ));
    assert!(matches!(
        Job::row_totals(&open(3, 41), all),
        Err(Error::TooLargeForRowTotals(_))
    ));
    assert!(matches!(
        Tables::new(&open(17, 2)),
        Err(Error::TooLargeForTables(_))
    ));
}

#[test]
fn less_memory_gives_the_same_counts_until_the_job_is_refused() {
    let board = open(17, 17);
    let within = |memory| {
        Job::table(
            &board,
            &Resources {
                threads: NonZeroUsize::new(3),
                memory,
                vectors: None,
            },
        )
    };
    let job = within(None).unwrap();
    let mut memory = job.estimate().memory;
    let expected = job.run(&Progress::default()).unwrap();

    let mut tighter_fits = 0;
    let needed = loop {
        match within(Some(memory - 1)) {
            Ok(job) => {
                assert!(job.estimate().memory < memory);
                memory = job.estimate().memory;
                assert_eq!(job.run(&Progress::default()).unwrap(), expected);
                tighter_fits += 1;
            }
            Err(Error::NotEnoughMemory { needed, .. }) => break needed,
            Err(other) => panic!("{other}"),
        }
    };
    assert_eq!(needed, memory);
    assert!(tighter_fits >= 2);
}

#[test]
fn progress_ends_at_the_whole() {
    let progress = Progress::default();
    Job::row_totals(&open(14, 14), &Resources::default())
        .unwrap()
        .run(&progress)
        .unwrap();
    assert_eq!(progress.fraction(), 1.0);
}

#[test]
fn a_job_of_hours_stops_when_cancelled() {
    let job = Job::table(&open(200, 28), &Resources::default()).unwrap();
    let progress = Progress::default();
    thread::scope(|scope| {
        let run = scope.spawn(|| job.run(&progress));
        while progress.fraction() == 0.0 {
            thread::yield_now();
        }
        assert!(progress.time_left().is_some());
        progress.cancel();
        assert!(matches!(run.join().unwrap(), Err(Error::Cancelled)));
    });
}
