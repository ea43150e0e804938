//! Results to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use anyhow::Context;

pub type Output = BufWriter<StdoutLock<'static>>;

/// Lets `write` print a command's results, and ends the command.
pub fn print(write: impl FnOnce(&mut Output) -> io::Result<()>) -> anyhow::Result<ExitCode> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        // Whoever reads the output, such as `head`, has had enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        written => written.context("cannot write the output")?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn tell(message: impl Display) {
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "kings: {message}");
}
