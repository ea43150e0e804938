//! A stream of records, as CSV or as a JSON array of objects.
//!
//! The values are the program's own digits and pictures, so none needs escaping.

use std::fmt::Display;
use std::io::{self, Write};

use super::output::Output;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Csv,
    Json,
}

/// A column's name, and its type in JSON. A count is text, because it outgrows a double.
#[derive(Clone, Copy)]
pub enum Column {
    Number(&'static str),
    Text(&'static str),
}

pub struct Records<'a, const N: usize> {
    output: &'a mut Output,
    format: Format,
    columns: [Column; N],
    is_first: bool,
}

impl<'a, const N: usize> Records<'a, N> {
    pub fn begin(output: &'a mut Output, format: Format, columns: [Column; N]) -> io::Result<Self> {
        let names = columns.map(|(Column::Number(name) | Column::Text(name))| name);
        match format {
            Format::Csv => writeln!(output, "{}", names.join(","))?,
            Format::Json => write!(output, "[")?,
        }
        Ok(Self {
            output,
            format,
            columns,
            is_first: true,
        })
    }

    pub fn write(&mut self, values: [&dyn Display; N]) -> io::Result<()> {
        let (start, end) = match self.format {
            Format::Csv => ("", "\n"),
            Format::Json if self.is_first => ("\n{", "}"),
            Format::Json => (",\n{", "}"),
        };
        self.is_first = false;
        for (place, (column, value)) in self.columns.iter().zip(values).enumerate() {
            self.output
                .write_all(if place == 0 { start } else { "," }.as_bytes())?;
            match (self.format, column) {
                (Format::Csv, _) => write!(self.output, "{value}")?,
                (Format::Json, Column::Number(name)) => write!(self.output, "\"{name}\":{value}")?,
                (Format::Json, Column::Text(name)) => {
                    write!(self.output, "\"{name}\":\"{value}\"")?
                }
            }
        }
        self.output.write_all(end.as_bytes())
    }

    pub fn end(self) -> io::Result<()> {
        match self.format {
            Format::Csv => Ok(()),
            Format::Json => writeln!(self.output, "\n]"),
        }
    }
}
