//! `kings [BOARD [K]]` in a terminal: the explorer.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::board::Board;

#[derive(clap::Args)]
pub struct Options {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

/// Opens the explorer. `file` is where the board was read from, if it was.
pub fn run(
    _board: Board,
    _file: Option<PathBuf>,
    _kings: Option<usize>,
    _: Options,
) -> anyhow::Result<ExitCode> {
    anyhow::bail!("not built yet")
}
