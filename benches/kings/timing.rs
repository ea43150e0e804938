//! Medians of repeated runs.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Runs repeat until they have taken this long, and at least three times.
const ENOUGH: Duration = Duration::from_secs(1);

pub fn once<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The median time of each piece of work. They take turns, so that noise falls on all alike.
fn medians<const N: usize>(mut contenders: [&mut dyn FnMut() -> Duration; N]) -> [Duration; N] {
    let (start, mut times) = (Instant::now(), [const { Vec::new() }; N]);
    while times[0].len() < 3 || start.elapsed() < ENOUGH {
        for (times, contender) in times.iter_mut().zip(&mut contenders) {
            times.push(contender());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

pub fn report<T>(name: &str, mut work: impl FnMut() -> T) {
    let [time] = medians([&mut || once(&mut work)]);
    println!("{name:<52} {time:>9.2?}");
}

pub fn compare<A, B>(
    name: &str,
    mut ours: impl FnMut() -> A,
    rival: &str,
    mut theirs: impl FnMut() -> B,
) {
    let [our_time, their_time] = medians([&mut || once(&mut ours), &mut || once(&mut theirs)]);
    let ratio = their_time.div_duration_f64(our_time);
    println!("{name:<52} {our_time:>9.2?}   {rival}: {their_time:.2?}, {ratio:.2} times as long");
}
