//! `kings completions`.

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;

use super::{Cli, output};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(kings completions bash)
  kings completions fish > ~/.config/fish/completions/kings.fish")]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "kings", &mut script);
    output::print(|output| output.write_all(&script))
}
