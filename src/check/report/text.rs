//! The report for a student: lines of `label: text`, a map and a board.

use std::fmt::{self, Display, Formatter};

use super::Report;
use super::map::Map;
use crate::check::diagnosis::{Cause, Explanation};
use crate::check::quote::{excerpt, excerpt_lines};
use crate::check::trial::{Trial, Verdict};

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(failure) = self.failures().next() else {
            return self.write_success(f);
        };
        self.write_failure(f, failure)?;
        writeln!(f)?;
        self.write_extent(f)?;
        writeln!(f)?;
        if self.explanations.is_empty() {
            writeln!(f, "cause: unknown")?;
            for pattern in &self.patterns {
                writeln!(f, "pattern: {pattern}")?;
            }
            writeln!(f, "next: {}", failure.verdict.advice())
        } else {
            write_explanations(f, &self.explanations)
        }
    }
}

impl Report<'_> {
    fn write_success(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "verdict: right on all {} inputs", self.cases.len())?;
        if let Some(Trial { case, run, .. }) = self.slowest() {
            let seconds = run.time.as_secs_f64();
            writeln!(f, "slowest: {} in {seconds:.3} s", case.input)?;
        }
        match self.retried() {
            0 => Ok(()),
            retried => writeln!(
                f,
                "note: {retried} of them timed out at first, but passed when tried alone"
            ),
        }
    }

    fn write_failure(&self, f: &mut Formatter<'_>, failure: &Trial) -> fmt::Result {
        let Trial {
            case, run, verdict, ..
        } = failure;
        writeln!(f, "verdict: {}", verdict.describe(self.limits.time))?;
        writeln!(f, "input: {}", case.input)?;
        match excerpt(&run.stdout).as_str() {
            "" => writeln!(f, "printed: (nothing)")?,
            printed => writeln!(f, "printed: {printed}")?,
        }
        writeln!(f, "expected: {}", case.answer)?;
        for line in excerpt_lines(&run.stderr) {
            writeln!(f, "stderr: {line}")?;
        }
        if !run.read_input && *verdict != Verdict::InputNotRead {
            writeln!(f, "note: it had not read its standard input")?;
        }
        Ok(())
    }

    fn write_extent(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (failed, tried, all) = (self.failures().count(), self.trials.len(), self.cases.len());
        if tried == all {
            writeln!(f, "It fails on {failed} of the {all} inputs:")?;
        } else {
            writeln!(
                f,
                "It fails on {failed} of the first {tried} inputs. It had to be killed more than \
                 once, so the other {} went untried:",
                all - tried
            )?;
        }
        Map::new(self.cases, &self.trials).fmt(f)
    }
}

fn write_explanations(f: &mut Formatter<'_>, explanations: &[Explanation]) -> fmt::Result {
    let describe = |causes: &Explanation| {
        let descriptions: Vec<&str> = causes.iter().map(|cause| &*cause.description).collect();
        descriptions.join(", and ")
    };
    let descriptions: Vec<String> = explanations.iter().map(describe).collect();
    writeln!(f, "cause: {}", descriptions.join("; or "))?;
    if let [only] = explanations {
        return only.iter().try_for_each(|cause| write_fix(f, cause));
    }
    writeln!(
        f,
        "These give the same answer to every input, so no test tells them apart."
    )?;
    for (causes, description) in explanations.iter().zip(descriptions) {
        writeln!(f, "\nIf {description}:")?;
        causes.iter().try_for_each(|cause| write_fix(f, cause))?;
    }
    Ok(())
}

fn write_fix(f: &mut Formatter<'_>, cause: &Cause) -> fmt::Result {
    writeln!(f, "fix: {}", cause.fix)?;
    let Some(witness) = &cause.witness else {
        return Ok(());
    };
    let fate = if witness.is_counted {
        "wrongly counted"
    } else {
        "missed"
    };
    let (n, k) = (witness.input.n, witness.input.k);
    writeln!(f, "For N = {n} and K = {k}, this board is {fate}:")?;
    witness
        .rows
        .iter()
        .try_for_each(|row| writeln!(f, "  {row}"))
}
