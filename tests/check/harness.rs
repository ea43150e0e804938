//! Builds the submission once, and runs `kings` in a directory of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

pub static SUBMISSION: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = format!("submission{}", std::env::consts::EXE_SUFFIX);
    // Built aside and then moved, since another test process may be running the last build.
    let aside = TempDir::new_in(target).unwrap();
    let status = Command::new("rustc")
        .args([
            "--edition=2024",
            "-O",
            "tests/check/submission/main.rs",
            "-o",
        ])
        .arg(aside.path().join(&name))
        .status()
        .unwrap();
    assert!(status.success());
    std::fs::rename(aside.path().join(&name), target.join(&name)).unwrap();
    target.join(name)
});

/// An empty directory to work in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `kings` with these arguments, which are set apart by spaces.
    pub fn kings(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kings"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.env_remove("RUST_BACKTRACE");
        command
    }

    /// `kings check` on the submission with these faults.
    pub fn check(&self, options: &str, faults: &str) -> Command {
        let mut command = self.kings(&format!("check {options} --"));
        command.arg(&*SUBMISSION).arg(faults);
        command
    }
}

/// Checks the submission up to `max_n`, with a time limit that no busy machine will reach.
pub fn check(max_n: usize, faults: &str) -> Outcome {
    run(Desk::new().check(&format!("--max-n {max_n} --time-limit 30"), faults))
}

pub fn run(mut command: Command) -> Outcome {
    let output = command.output().unwrap();
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The text of each line that begins `label: `.
    pub fn lines(&self, label: &str) -> Vec<&str> {
        let lines = self.stdout.lines();
        lines
            .filter_map(|line| line.strip_prefix(label)?.strip_prefix(": "))
            .collect()
    }

    #[track_caller]
    pub fn line(&self, label: &str) -> &str {
        let lines = self.lines(label);
        assert_eq!(lines.len(), 1, "{label}: {self:#?}");
        lines[0]
    }

    #[track_caller]
    pub fn assert_right(&self) {
        assert!(self.line("verdict").starts_with("right"), "{self:#?}");
        assert_eq!(self.status, Some(0));
    }

    #[track_caller]
    pub fn assert_fails(&self, verdict: &str, input: &str) {
        assert!(self.line("verdict").starts_with(verdict), "{self:#?}");
        assert_eq!((self.line("input"), self.status), (input, Some(1)));
    }

    #[track_caller]
    pub fn assert_refused(&self, reason: &str) {
        assert!(self.stderr.contains(reason), "{self:#?}");
        assert_eq!((self.stdout.as_str(), self.status), ("", Some(2)));
    }
}
