//! One run of a program, under a time limit, with nothing left behind.

#[cfg(unix)]
mod orphans;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::io::{self, PipeReader, Read, Write};
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::{Error, Input, Program};
use system::Pipes;
pub use system::{Supervisor, signal_of};

/// A program that prints more than this is stopped.
pub const OUTPUT_LIMIT: usize = 256 << 10;
/// How much is kept of each end of standard error, which may be of any length.
const STDERR_END: usize = 8 << 10;
/// How long a program's children have to follow it out, as a runtime's own helpers do.
const GRACE: Duration = Duration::from_millis(500);
/// The longest wait between two looks at the clock, the program and Ctrl-C.
const TICK: Duration = Duration::from_millis(10);

/// How a run came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// It exited, but some descendant did not. Beside other runs, that may be one of theirs.
    LeftChild,
}

/// What a program did with one input.
#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
    pub read_input: bool,
}

/// Runs `program` once. Never call this from the main thread, whose children count as orphans.
pub fn run(
    supervisor: &Supervisor,
    program: &Program,
    input: Input,
    time_limit: Duration,
) -> Result<Run, Error> {
    let line = format!("{input}\n");
    let (stdin, mut unread) = pipe_holding(&line).map_err(Error::Io)?;
    let mut command = program.command();
    command
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = supervisor
        .spawn(&mut command)
        .map_err(|error| program.explain(&error))?;

    let mut watch = Watch {
        supervisor,
        pipes: Pipes::of(&mut child),
        child,
        output: Output::default(),
    };
    let outcome = watch.until_the_end(time_limit);
    if !matches!(outcome, Ok((Ending::Exited(_), _))) {
        supervisor.kill(&mut watch.child);
    }
    let (ending, time) = outcome?;
    let unread = unread.read_to_end(&mut Vec::new()).map_err(Error::Io)?;
    Ok(Run {
        ending,
        time,
        stdout: String::from_utf8_lossy(&watch.output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&watch.output.stderr).into_owned(),
        read_input: unread < line.len(),
    })
}

/// Two handles on one pipe: the program's, and ours to see what it left unread.
fn pipe_holding(line: &str) -> io::Result<(PipeReader, PipeReader)> {
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(line.as_bytes())?;
    Ok((reader.try_clone()?, reader))
}

struct Watch<'a> {
    supervisor: &'a Supervisor,
    child: Child,
    pipes: Pipes,
    output: Output,
}

impl Watch<'_> {
    fn until_the_end(&mut self, time_limit: Duration) -> Result<(Ending, Duration), Error> {
        let started = Instant::now();
        let status = self.wait_for(time_limit, |watch| watch.child.try_wait())?;
        let time = started.elapsed();
        let ending = match status {
            None => Ending::TimedOut,
            Some(status) => self
                .wait_for(GRACE, |watch| Ok(watch.is_all_over().then_some(status)))?
                .map_or(Ending::LeftChild, Ending::Exited),
        };
        if self.output.is_flooded() {
            return Ok((Ending::Flooded, time));
        }
        Ok((ending, time))
    }

    fn is_all_over(&self) -> bool {
        self.pipes.are_closed() && !self.supervisor.sees_survivors(&self.child)
    }

    /// Collects output until `event` gives something, the output floods or `patience` runs out.
    fn wait_for<T>(
        &mut self,
        patience: Duration,
        event: impl Fn(&mut Self) -> io::Result<Option<T>>,
    ) -> Result<Option<T>, Error> {
        let started = Instant::now();
        let mut nap = Duration::from_micros(10);
        loop {
            if self.supervisor.is_interrupted() {
                return Err(Error::Interrupted);
            }
            let found = event(self).map_err(Error::Io)?;
            if found.is_some() || self.output.is_flooded() || started.elapsed() > patience {
                return Ok(found);
            }
            if self.pipes.are_closed() {
                // The pipes close a moment before the exit, so the first naps are short.
                std::thread::sleep(nap);
                nap = TICK.min(nap * 2);
            } else {
                self.pipes.read(TICK, &mut self.output).map_err(Error::Io)?;
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

#[derive(Default)]
struct Output {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Output {
    fn push(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout => self.stdout.extend(bytes),
            Stream::Stderr => {
                self.stderr.extend(bytes);
                if self.stderr.len() > 2 * STDERR_END {
                    let middle = STDERR_END..self.stderr.len() - STDERR_END;
                    self.stderr.drain(middle);
                }
            }
        }
    }

    fn is_flooded(&self) -> bool {
        self.stdout.len() > OUTPUT_LIMIT
    }
}
