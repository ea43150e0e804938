//! `kings count`.

use std::io::Write;
use std::process::ExitCode;

use super::arguments::{self, BOARD_HELP, BoardSource, Modulus};
use super::{judge, output, solve};
use crate::solver::Job;

#[derive(clap::Args)]
pub struct Question {
    #[arg(help = BOARD_HELP, allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    pub board: Option<BoardSource>,
    /// The number of kings
    #[arg(value_name = "K", value_parser = arguments::kings, allow_negative_numbers = true)]
    pub kings: Option<usize>,
}

/// Print the count for K kings, or the total over every K
///
/// With no board, this reads pairs `N K` from standard input, as a judge gives them, and prints a
/// line for each.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kings count 9 12                           12 kings on a 9 x 9 board
  kings count 1000000 20                     a few kings on a huge board
  kings count garden.txt --mod 1000000007    any number of kings, reduced
  kings count < cases.txt                    a line for each pair N K")]
pub struct Args {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    modulus: Modulus,
    #[command(flatten)]
    options: solve::Options,
}

impl From<Question> for Args {
    fn from(question: Question) -> Self {
        Self {
            question,
            modulus: Modulus::default(),
            options: solve::Options::default(),
        }
    }
}

pub fn run(
    Args {
        question,
        modulus,
        options,
    }: Args,
) -> anyhow::Result<ExitCode> {
    let counts = match question.board {
        None => {
            let cases = judge::read_cases(arguments::stdin("pairs N K"))?;
            options
                .solve(|resources| Job::cases(cases, resources))?
                .unwrap_or_default()
        }
        Some(source) => {
            let board = source.load()?;
            Vec::from_iter(options.solve(|resources| match question.kings {
                Some(kings) => Job::count(&board, kings, resources),
                None => Job::total(&board, resources),
            })?)
        }
    };
    output::print(|output| {
        counts
            .iter()
            .try_for_each(|count| writeln!(output, "{}", modulus.reduce(count)))
    })
}
