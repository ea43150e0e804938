//! `kings export`.

use std::io;
use std::process::ExitCode;

use anyhow::ensure;

use super::arguments::BoardArgument;
use super::output::{self, Output};
use super::records::Column::{Number, Text};
use super::records::{Format, Records};
use super::solve;
use crate::board::Size;
use crate::solver::masks::{MAX_WIDTH, MaskSet};
use crate::solver::{Cell, Counts, Job, Tables};

/// Write what the explorer's panes show, as CSV or JSON
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kings export 5 masks                  the 13 valid masks of a row of 5
  kings export 6x10 rows --format json  the counts of the first 1, 2, ... rows
  kings export 3 dp | diff - mine.csv   compare with your own table")]
pub struct Args {
    #[command(flatten)]
    board: BoardArgument,
    /// What to write
    #[arg(value_enum)]
    pane: Pane,
    /// How to write it
    #[arg(long, value_enum, default_value_t = Format::Csv)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pane {
    /// The valid masks of a row
    Masks,
    /// The pairs of masks that may stand one above the other
    Matrix,
    /// The count for each K in the first 1, 2, ... rows
    Rows,
    /// The cells of the DP table that are not 0
    Dp,
}

pub fn run(
    Args {
        board,
        pane,
        format,
    }: Args,
) -> anyhow::Result<ExitCode> {
    let board = board.load()?;
    let width = board.size().width;
    ensure!(
        width <= MAX_WIDTH,
        "a row of {width} squares has too many masks: the board may have at most {MAX_WIDTH} columns"
    );
    match pane {
        Pane::Masks => output::print(|output| write_masks(output, format, width)),
        Pane::Matrix => output::print(|output| write_matrix(output, format, width)),
        Pane::Rows => {
            let rows =
                solve::Options::default().solve(|resources| Job::row_totals(&board, resources))?;
            output::print(|output| write_rows(output, format, &rows.unwrap_or_default()))
        }
        Pane::Dp => {
            let tables = Tables::new(&board)?;
            output::print(|output| write_dp(output, format, &tables))
        }
    }
}

fn write_masks(output: &mut Output, format: Format, width: usize) -> io::Result<()> {
    let columns = [
        Number("index"),
        Number("mask"),
        Text("binary"),
        Text("picture"),
        Number("kings"),
    ];
    let mut records = Records::begin(output, format, columns)?;
    for (index, mask) in (1usize..).zip(MaskSet::all(width).iter()) {
        // Without the prefix, a spreadsheet would take the bits for a decimal number.
        let binary = format_args!("0b{}", mask.binary(width));
        records.write([
            &index,
            &mask.0,
            &binary,
            &mask.picture(width),
            &mask.kings(),
        ])?;
    }
    records.end()
}

fn write_matrix(output: &mut Output, format: Format, width: usize) -> io::Result<()> {
    let mut records = Records::begin(
        output,
        format,
        ["index", "mask", "next_index", "next_mask"].map(Number),
    )?;
    for (index, mask) in (1usize..).zip(MaskSet::all(width).iter()) {
        for next in MaskSet::compatible_with(mask, width).iter() {
            records.write([&index, &mask.0, &(next.rank() + 1), &next.0])?;
        }
    }
    records.end()
}

fn write_rows(output: &mut Output, format: Format, rows: &[Counts]) -> io::Result<()> {
    let mut records = Records::begin(
        output,
        format,
        [Number("row"), Number("kings"), Text("count")],
    )?;
    let most = rows
        .iter()
        .filter_map(Counts::most_kings)
        .max()
        .unwrap_or(0);
    for (row, counts) in (1usize..).zip(rows) {
        (0..=most).try_for_each(|kings| records.write([&row, &kings, counts.get(kings)]))?;
    }
    records.end()
}

fn write_dp(output: &mut Output, format: Format, tables: &Tables) -> io::Result<()> {
    let columns = [
        Number("row"),
        Number("index"),
        Number("mask"),
        Number("kings"),
        Text("count"),
    ];
    let mut records = Records::begin(output, format, columns)?;
    let Size { height, width } = tables.board().size();
    for row in 1..=height {
        for (index, mask) in (1usize..).zip(MaskSet::all(width).iter()) {
            for kings in 0..=tables.most_kings(row) {
                let count = tables.get(Cell { row, mask, kings });
                if count > 0 {
                    records.write([&row, &index, &mask.0, &kings, &count])?;
                }
            }
        }
    }
    records.end()
}
