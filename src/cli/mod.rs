//! The command line, one file a command.

mod cases;
mod check;
mod explore;
pub mod progress;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::board::{Board, Size};

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    board: Option<String>,
    kings: Option<usize>,
    #[command(flatten)]
    explorer: explore::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Cases(cases::Args),
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        eprintln!("kings: {error:#}");
        ExitCode::from(2)
    })
}

fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command {
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Cases(args)) => cases::run(args),
        None => {
            let side = cli.board.as_deref().unwrap_or("5").parse()?;
            explore::run(
                Board::open(Size::square(side)),
                None,
                cli.kings,
                cli.explorer,
            )
        }
    }
}
