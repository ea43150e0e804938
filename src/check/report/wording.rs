//! What each verdict is called, and where to look next.

use std::time::Duration;

use crate::check::process::OUTPUT_LIMIT;
use crate::check::trial::Verdict;

const SANITIZERS: &str = "In C or C++, build with `-g -fsanitize=address,undefined \
    -fno-sanitize-recover=all` and check again: the sanitizers stop at an array overrun or an \
    overflow and name its line.";

impl Verdict {
    /// The name that the JSON record promises.
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::WrongAnswer => "wrong_answer",
            Self::NoOutput => "no_output",
            Self::ExtraOutput => "extra_output",
            Self::EndlessOutput => "endless_output",
            Self::InputNotRead => "input_not_read",
            Self::TimedOut => "time_limit",
            Self::Crashed(_) => "crash",
            Self::Signalled(_) => "signal",
            Self::LeftChild => "child_left_running",
        }
    }

    pub(super) fn describe(&self, time_limit: Duration) -> String {
        match self {
            Self::Right => "right".into(),
            Self::WrongAnswer => "wrong answer".into(),
            Self::NoOutput => "no output: it ended without printing an answer".into(),
            Self::ExtraOutput => "extra output: it printed more than the one number".into(),
            Self::EndlessOutput => format!(
                "endless output: it was stopped after printing {} KiB",
                OUTPUT_LIMIT >> 10
            ),
            Self::InputNotRead => "input not read: it answered without reading N and K".into(),
            Self::TimedOut => format!(
                "time limit exceeded: it was still running after {} s, and again when tried alone",
                time_limit.as_secs_f64()
            ),
            Self::Crashed(code) => format!("crash: it ended with exit status {code}"),
            Self::Signalled(name) => format!("killed by signal {name}{}", meaning_of(name)),
            Self::LeftChild => {
                "child left running: it ended, but a process that it started did not".into()
            }
        }
    }

    /// What to try when no cause is known.
    pub(super) fn advice(&self) -> &'static str {
        match self {
            Self::Right | Self::WrongAnswer | Self::Signalled(_) => SANITIZERS,
            Self::NoOutput => {
                "Print the answer to standard output, not to a file, even when it is 0."
            }
            Self::ExtraOutput => "Print the number alone, and send debugging to standard error.",
            Self::InputNotRead => "Read N and K from standard input.",
            Self::EndlessOutput => {
                "Look for a loop that prints and never ends, such as one that misses the end of the input."
            }
            Self::TimedOut => {
                "Look for an endless loop, or a search through every placement. \
                 If it is only slow, raise --time-limit."
            }
            Self::Crashed(_) => {
                "Follow its error message, or debug it on this input. A judge wants exit status 0."
            }
            Self::LeftChild => "Wait for every process that the program starts before it ends.",
        }
    }
}

fn meaning_of(signal: &str) -> &'static str {
    match signal {
        "SIGSEGV" => " (segmentation fault: a bad memory access or a full stack)",
        "SIGBUS" => " (a bad memory access)",
        "SIGABRT" => " (an abort, as after a failed assertion or an uncaught exception)",
        "SIGFPE" => " (an arithmetic fault, such as division by zero)",
        "SIGILL" | "SIGTRAP" => " (a trap, as when a function ends without its return)",
        "SIGKILL" => " (as when memory runs out)",
        _ => "",
    }
}
