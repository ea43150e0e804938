//! The record for a teacher. Its keys are promised in `docs/check.md`.

use serde_json::{Value, json};

use super::Report;
use crate::check::diagnosis::{Cause, Explanation};
use crate::check::quote::{excerpt, excerpt_lines};
use crate::check::trial::{Trial, Verdict};
use crate::check::{Error, Program};

impl Report<'_> {
    pub fn record(&self) -> Value {
        let first_failure = self.failures().next();
        let verdict = first_failure.map_or(&Verdict::Right, |trial| &trial.verdict);
        let explanation = |causes: &Explanation| causes.iter().map(cause).collect::<Value>();
        json!({
            "program": self.program.words(),
            "verdict": verdict.id(),
            "message": verdict.describe(self.limits.time),
            "inputs": self.cases.len(),
            "tried": self.trials.len(),
            "failed": self.failures().count(),
            "retried": self.retried(),
            "time_limit": self.limits.time.as_secs_f64(),
            "slowest": self.slowest().map(timing),
            "first_failure": first_failure.map(evidence),
            "explanations": self.explanations.iter().map(explanation).collect::<Value>(),
            "patterns": self.patterns,
            "failures": self.failures().map(failure).collect::<Value>(),
        })
    }
}

/// The record of a submission that could not be checked, so that a class's list has no gaps.
pub fn error_record(program: &Program, error: &Error) -> Value {
    json!({
        "program": program.words(),
        "verdict": "cannot_run",
        "message": error.to_string(),
    })
}

fn timing(Trial { case, run, .. }: &Trial) -> Value {
    let seconds = run.time.as_micros() as f64 / 1e6;
    json!({ "n": case.input.n, "k": case.input.k, "seconds": seconds })
}

fn evidence(Trial { case, run, .. }: &Trial) -> Value {
    json!({
        "n": case.input.n,
        "k": case.input.k,
        "printed": excerpt(&run.stdout),
        "expected": case.answer.to_string(),
        "stderr": excerpt_lines(&run.stderr),
        "read_input": run.read_input,
    })
}

fn failure(Trial { case, verdict, .. }: &Trial) -> Value {
    json!({ "n": case.input.n, "k": case.input.k, "verdict": verdict.id() })
}

fn cause(cause: &Cause) -> Value {
    let board = cause.witness.as_ref().map(|witness| {
        json!({
            "n": witness.input.n,
            "k": witness.input.k,
            "counted": witness.is_counted,
            "rows": witness.rows,
        })
    });
    json!({ "id": cause.id, "description": cause.description, "fix": cause.fix, "board": board })
}
