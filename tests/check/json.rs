//! The record of `--format json`, whose keys are promises.

use serde_json::{Value, json};

use crate::harness::{Desk, Outcome, SUBMISSION, run};

fn record(outcome: &Outcome) -> Value {
    assert_eq!(outcome.stdout.lines().count(), 1);
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn a_wrong_program_has_every_key() {
    let outcome = run(Desk::new().check("--format json --max-n 3 --time-limit 30", "short-loop"));
    assert_eq!(outcome.status, Some(1));
    let mut record = record(&outcome);
    assert!(record["slowest"].take()["seconds"].as_f64().unwrap() > 0.0);
    let cause = &mut record["explanations"][0][0];
    assert!(cause["description"].take().is_string() && cause["fix"].take().is_string());
    let expected = json!({
        "program": [*SUBMISSION, "short-loop"],
        "verdict": "wrong_answer",
        "message": "wrong answer",
        "inputs": 17, "tried": 17, "failed": 1, "retried": 0,
        "time_limit": 30.0,
        "slowest": null,
        "first_failure": {
            "n": 1, "k": 1, "printed": "0", "expected": "1", "stderr": [], "read_input": true,
        },
        "explanations": [[{
            "id": "last_mask_skipped", "description": null, "fix": null,
            "board": { "n": 1, "k": 1, "counted": false, "rows": ["K"] },
        }]],
        "patterns": ["it fails on this input and no other"],
        "failures": [{ "n": 1, "k": 1, "verdict": "wrong_answer" }],
    });
    assert_eq!(record, expected);
}

#[test]
fn a_right_program_has_no_failure() {
    let outcome = run(Desk::new().check("--format json --max-n 2 --time-limit 30", "none"));
    let record = record(&outcome);
    assert_eq!(record["verdict"], "right");
    assert_eq!(record["first_failure"], Value::Null);
    assert_eq!(outcome.status, Some(0));
}

#[test]
fn a_missing_program_still_has_a_record() {
    let outcome = run(Desk::new().kings("check --format json -- ./gone"));
    assert_eq!(record(&outcome)["verdict"], "cannot_run");
    assert_eq!(outcome.status, Some(2));
}
