//! `kings check` and `kings cases`, end to end. `submission/` is the faulty program under test.

mod cases;
mod harness;
mod json;
mod launch;
mod mistakes;
#[cfg(unix)]
mod processes;
mod verdicts;
