//! What `unix.rs` does, as far as the standard library alone can.
//!
//! A console sends Ctrl-C to the programs as well as to us. A program's children cannot be killed,
//! and are noticed only when they hold its output open.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use super::{Output, Stream};

pub struct Supervisor;

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn kill_orphans(&self) {}

    pub(super) fn is_interrupted(&self) -> bool {
        false
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn sees_survivors(&self, _: &Child) -> bool {
        false
    }

    pub(super) fn kill(&self, child: &mut Child) {
        _ = child.kill().and_then(|()| child.wait());
    }
}

pub fn signal_of(status: ExitStatus) -> String {
    status.to_string()
}

type Chunk = (Stream, Vec<u8>);

/// What a thread for each pipe has read, until both pipes close.
pub(super) struct Pipes(Option<Receiver<Chunk>>);

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        forward(Stream::Stdout, child.stdout.take(), sender.clone());
        forward(Stream::Stderr, child.stderr.take(), sender);
        Self(Some(receiver))
    }

    pub fn are_closed(&self) -> bool {
        self.0.is_none()
    }

    pub fn read(&mut self, patience: Duration, output: &mut Output) -> io::Result<()> {
        match self.0.as_ref().map(|chunks| chunks.recv_timeout(patience)) {
            Some(Ok((stream, bytes))) => output.push(stream, &bytes),
            Some(Err(RecvTimeoutError::Disconnected)) => self.0 = None,
            Some(Err(RecvTimeoutError::Timeout)) | None => {}
        }
        Ok(())
    }
}

fn forward(stream: Stream, pipe: Option<impl Read + Send + 'static>, chunks: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && chunks.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    });
}
