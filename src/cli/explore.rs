//! `kings [BOARD [K]]` in a terminal: the explorer.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow};

use crate::app::{App, Problem};
use crate::board::Board;
use crate::terminal;
use crate::ui::Look;

#[derive(clap::Args)]
pub struct Options {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

/// Opens the explorer. `file` is where the board was read from, if it was.
pub fn run(
    board: Board,
    file: Option<PathBuf>,
    kings: Option<usize>,
    options: Options,
) -> anyhow::Result<ExitCode> {
    let problem = Problem::new(board, kings)
        .map_err(|error| anyhow!("{error} (`kings count` goes further)"))?;
    let look = Look {
        ascii: options.ascii,
        colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    terminal::run(App::new(problem, file, rand::random()), look).context("the terminal failed")
}
