//! `kings cases`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::builder::RangedU64ValueParser;

use super::output;
use crate::check::{Case, Input, LARGEST_N, USUAL_MAX_N, escape};

/// Write every legal input and its answer as NAME.in and NAME.out files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kings cases test
  kings cases --max-n 10 --force test")]
pub struct Args {
    /// The directory to write to, which is made if it is missing
    dir: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Overwrite files of the same names
    #[arg(long, short)]
    force: bool,
}

// Which inputs are legal, for this command and for `kings check`.
#[derive(clap::Args)]
pub struct Selection {
    /// The largest N: 9 on BZOJ 1087, and 10 on SGU 223 and AcWing 1064
    #[arg(
        long,
        value_name = "N",
        default_value_t = USUAL_MAX_N,
        value_parser = RangedU64ValueParser::<usize>::new().range(1..=LARGEST_N as u64),
    )]
    max_n: usize,
}

impl Selection {
    pub fn cases(&self) -> Vec<Case> {
        Case::all(self.max_n)
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let cases = args.selection.cases();
    let files: Vec<_> = cases
        .iter()
        .flat_map(|case| pair(case, &args.dir))
        .collect();
    let paths = files.iter().map(|(path, _)| path);
    let taken: Vec<_> = paths
        .filter(|path| path.symlink_metadata().is_ok())
        .collect();
    if let Some(path) = taken.first()
        && !args.force
    {
        bail!(
            "{} already exists, so nothing was written: choose another directory, \
             or add --force to overwrite",
            shown(path)
        );
    }

    fs::create_dir_all(&args.dir)
        .with_context(|| format!("cannot make the directory {}", shown(&args.dir)))?;
    for (path, line) in &files {
        write_line(path, line, taken.contains(&path))
            .with_context(|| format!("cannot write {}", shown(path)))?;
    }
    output::tell(format!(
        "wrote {} pairs to {}",
        cases.len(),
        shown(&args.dir)
    ));
    Ok(ExitCode::SUCCESS)
}

/// The two files of a case, each with its one line. The names sort by N and then K.
fn pair(case: &Case, dir: &Path) -> [(PathBuf, String); 2] {
    let Input { n, k } = case.input;
    let path = |extension| dir.join(format!("n{n:02}_k{k:03}.{extension}"));
    [
        (path("in"), case.input.to_string()),
        (path("out"), case.answer.to_string()),
    ]
}

fn write_line(path: &Path, line: &str, replace: bool) -> io::Result<()> {
    if replace {
        // Writing in place would follow a link, and change some other file.
        fs::remove_file(path)?;
    }
    writeln!(File::create_new(path)?, "{line}")
}

fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}
