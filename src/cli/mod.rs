//! The command line, one file a command.

mod arguments;
mod cases;
mod check;
mod completions;
mod count;
mod explore;
mod export;
mod judge;
mod output;
mod progress;
mod records;
mod show;
mod solve;
mod table;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::board::Size;
use arguments::BoardSource;

/// The board that the explorer opens on when it is given none.
const FIRST_BOARD: BoardSource = BoardSource::Open(Size::square(5));

/// In how many ways can K kings stand on a board with none attacking another?
///
/// With no command, this opens the explorer. When standard input or output is not a terminal, it
/// does what `kings count` does.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "Examples:
  kings               explore 5 kings on a 5 x 5 board
  kings 9 12          explore 12 kings on a 9 x 9 board
  kings garden.txt    explore a board with blocked squares
  echo 3 2 | kings    answer as a judge expects: 16")]
struct Cli {
    #[command(flatten)]
    question: count::Question,
    #[command(flatten)]
    explorer: explore::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Count(count::Args),
    Table(table::Args),
    Export(export::Args),
    Show(show::Args),
    Check(check::Args),
    Cases(cases::Args),
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        output::tell(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}

fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command {
        Some(Command::Count(args)) => count::run(args),
        Some(Command::Table(args)) => table::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Show(args)) => show::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Cases(args)) => cases::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        None if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            let source = cli.question.board.unwrap_or(FIRST_BOARD);
            explore::run(
                source.load()?,
                source.into_path(),
                cli.question.kings,
                cli.explorer,
            )
        }
        None => count::run(cli.question.into()),
    }
}
