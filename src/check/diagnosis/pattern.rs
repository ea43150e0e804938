//! What the failures have in common. These are facts about the runs, not causes.

use crate::board::Size;
use crate::check::Case;
use crate::check::trial::Trial;

/// Each pattern as a sentence. If the check stopped early, only the start of the failures is known.
pub fn patterns(trials: &[Trial], tried_all: bool) -> Vec<String> {
    let failures: Vec<&Trial> = trials.iter().filter(|trial| trial.failed()).collect();
    let found = match failures[..] {
        [] => vec![],
        _ if failures.len() == trials.len() => vec![
            Some("it fails on every input tried".to_owned()),
            constant_answer(&failures),
            direction(&failures),
        ],
        [first, ..] if !tried_all => vec![from_side(first)],
        [_] => vec![Some("it fails on this input and no other".to_owned())],
        [first, ..] => vec![
            sides(&failures, trials).or_else(|| from_side(first)),
            kings(&failures),
            constant_answer(&failures),
            direction(&failures),
        ],
    };
    found.into_iter().flatten().collect()
}

/// The one value that all the items have, if they do.
fn shared<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

fn from_side(first_failure: &Trial) -> Option<String> {
    let n = first_failure.case.input.n;
    (n > 1).then(|| format!("it fails only from N = {n}"))
}

fn sides(failures: &[&Trial], trials: &[Trial]) -> Option<String> {
    let sides = || failures.iter().map(|trial| trial.case.input.n);
    if let Some(n) = shared(sides()) {
        return Some(format!("it fails only at N = {n}"));
    }
    let parity = shared(sides().map(|n| n % 2))?;
    let max_n = trials.last()?.case.input.n;
    let fails_at_each = (3..=max_n).all(|n| n % 2 != parity || sides().any(|side| side == n));
    fails_at_each.then(|| format!("it fails only when N is {}", ["even", "odd"][parity]))
}

fn kings(failures: &[&Trial]) -> Option<String> {
    let cases = || failures.iter().map(|trial| trial.case);
    let most = |case: Case| Size::square(case.input.n).most_kings();
    let fewest_kings = cases().map(|case| case.input.k).min()?;
    let place = if let Some(k) = shared(cases().map(|case| case.input.k)) {
        format!("at K = {k}")
    } else if cases().all(|case| case.input.k > most(case)) {
        format!("above the most kings that fit, where the answer is 0, from K = {fewest_kings}")
    } else if cases().all(|case| case.input.k == most(case)) {
        "at the most kings that fit".to_owned()
    } else if cases().all(|case| case.answer > i32::MAX.into()) {
        "where the right answer is too large for a signed 32-bit integer".to_owned()
    } else if fewest_kings > 0 {
        format!("from K = {fewest_kings}")
    } else {
        return None;
    };
    Some(format!("it fails only {place}"))
}

fn constant_answer(failures: &[&Trial]) -> Option<String> {
    let answer = shared(failures.iter().map(|trial| trial.answer()))??;
    Some(format!("wherever it fails, it prints {answer}"))
}

fn direction(failures: &[&Trial]) -> Option<String> {
    let errors: Vec<i128> = failures
        .iter()
        .map(|trial| trial.answer()?.checked_sub(trial.case.answer))
        .collect::<Option<_>>()?;
    let mut way = match shared(errors.iter().map(|error| error.signum())) {
        Some(0) => {
            return Some("its numbers are right, but not written as plain digits".to_owned());
        }
        Some(1) => "always too high",
        Some(_) => "always too low",
        None => "sometimes too high and sometimes too low",
    }
    .to_owned();
    if let Some(error) = shared(&errors) {
        way += &format!(", by {}", error.unsigned_abs());
    } else if errors.iter().all(|error| error % (1 << 32) == 0) {
        way += ", by a multiple of 2^32";
    }
    Some(format!("its wrong answers are {way}"))
}
