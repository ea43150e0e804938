//! Process groups, signals and `poll`.

use std::io::{self, PipeReader, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::low_level::{emulate_default_handler, signal_name};

use super::orphans::Orphans;
use super::{Output, Stream};

/// Starts programs and sees that none of their descendants outlives the check.
///
/// A signal that would end this process is put off until the supervisor is dropped.
pub struct Supervisor {
    /// The signal that was put off, or 0.
    signal: Arc<AtomicUsize>,
    orphans: Orphans,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        let orphans = Orphans::adopt();
        Ok(Self { signal, orphans })
    }

    /// Kills the descendants that left their process group. No run may be under way.
    pub fn kill_orphans(&self) {
        self.orphans.kill();
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// The program leads a new process group, so that one signal reaches its children too.
    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub(super) fn sees_survivors(&self, exited: &Child) -> bool {
        self.orphans.any_alive() || test_kill_process_group(Pid::from_child(exited)).is_ok()
    }

    pub(super) fn kill(&self, child: &mut Child) {
        // Each fails only if there is nothing left that we may kill.
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        _ = child.kill().and_then(|()| child.wait());
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.kill_orphans();
        if self.is_interrupted() {
            // Dying of the signal itself also stops a shell's loop over submissions.
            _ = emulate_default_handler(self.signal.load(Ordering::Relaxed) as i32);
        }
    }
}

/// The name of the signal that killed a program.
pub fn signal_of(status: ExitStatus) -> String {
    let number = status.signal().unwrap_or_default();
    signal_name(number).map_or_else(|| number.to_string(), str::to_owned)
}

/// Those of a program's output pipes that are still open.
pub(super) struct Pipes(Vec<(Stream, PipeReader)>);

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        let pipes = [
            (Stream::Stdout, child.stdout.take().map(OwnedFd::from)),
            (Stream::Stderr, child.stderr.take().map(OwnedFd::from)),
        ];
        let open = |(stream, pipe): (_, Option<OwnedFd>)| Some((stream, pipe?.into()));
        Self(pipes.into_iter().filter_map(open).collect())
    }

    pub fn are_closed(&self) -> bool {
        self.0.is_empty()
    }

    /// Moves what has been printed into `output`, waiting at most `patience` for it.
    pub fn read(&mut self, patience: Duration, output: &mut Output) -> io::Result<()> {
        let mut buffer = [0; 16 << 10];
        for index in self.ready(patience)?.into_iter().rev() {
            let (stream, pipe) = &mut self.0[index];
            match pipe.read(&mut buffer)? {
                0 => drop(self.0.remove(index)),
                length => output.push(*stream, &buffer[..length]),
            }
        }
        Ok(())
    }

    /// The indices of the pipes that can be read without blocking.
    fn ready(&self, patience: Duration) -> io::Result<Vec<usize>> {
        let pipes = self.0.iter();
        let mut polled: Vec<PollFd> = pipes
            .map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN))
            .collect();
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        match poll(&mut polled, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => Ok((0..polled.len())
                .filter(|&index| !polled[index].revents().is_empty())
                .collect()),
            Err(error) => Err(error.into()),
        }
    }
}
