//! The verdict on one run.

use super::Case;
use super::process::{Ending, Run, signal_of};

/// A case, and what the program made of it.
#[derive(Debug)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    /// Whether this is a second try, after the first ran out of time.
    pub was_slow_at_first: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    NoOutput,
    ExtraOutput,
    EndlessOutput,
    /// A wrong answer, given without a look at the input.
    InputNotRead,
    TimedOut,
    /// Ended with this exit status, which is not 0.
    Crashed(i32),
    /// Killed by the signal of this name.
    Signalled(String),
    LeftChild,
}

impl Trial {
    pub fn judge(case: Case, run: Run) -> Self {
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimedOut,
            Ending::Flooded => Verdict::EndlessOutput,
            Ending::LeftChild => Verdict::LeftChild,
            Ending::Exited(status) => match status.code() {
                Some(0) => judge_output(case, &run),
                Some(code) => Verdict::Crashed(code),
                None => Verdict::Signalled(signal_of(status)),
            },
        };
        Self {
            case,
            run,
            verdict,
            was_slow_at_first: false,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Right
    }

    /// Whether we had to kill the program or its children.
    pub fn was_killed(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_))
    }

    /// What the program printed, if it ran to a clean end.
    pub fn output(&self) -> Option<&str> {
        matches!(self.run.ending, Ending::Exited(status) if status.success())
            .then(|| self.run.stdout.trim_ascii())
    }

    /// The program's answer, if it printed a whole number and nothing else.
    pub fn answer(&self) -> Option<i128> {
        self.output()?.parse().ok()
    }
}

fn judge_output(case: Case, run: &Run) -> Verdict {
    let mut tokens = run.stdout.split_ascii_whitespace();
    match (tokens.next(), tokens.next()) {
        (None, _) => Verdict::NoOutput,
        (Some(_), Some(_)) => Verdict::ExtraOutput,
        (Some(token), None) if token == case.answer.to_string() => Verdict::Right,
        _ if run.read_input => Verdict::WrongAnswer,
        _ => Verdict::InputNotRead,
    }
}
