//! The command under test, and what to do when it will not start.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use super::Error;
use super::quote::{escape, shell_word};

/// A program and its arguments. No shell reads them.
#[derive(Clone, Debug)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
}

impl Program {
    pub fn new(name: OsString, arguments: Vec<OsString>) -> Self {
        Self { name, arguments }
    }

    /// Advice for when a file here has the program's name, so that another may have been meant.
    pub fn hint_at_local_file(&self) -> Option<String> {
        let path = Path::new(&self.name);
        (cfg!(unix) && path.parent() == Some(Path::new("")) && path.is_file()).then(|| {
            format!(
                "a bare name is looked for on PATH; for the file in this directory, run: \
                 kings check -- ./{}",
                word(path)
            )
        })
    }

    /// The name and the arguments, escaped.
    pub(super) fn words(&self) -> Vec<String> {
        let words = std::iter::once(&self.name).chain(&self.arguments);
        words.map(|word| escape(&word.to_string_lossy())).collect()
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        command
    }

    /// An interpreter starts even when its script is missing, which would pass for a crash.
    pub(super) fn ensure_script_exists(&self) -> Result<(), Error> {
        let Some(script) = self.arguments.first().map(Path::new) else {
            return Ok(());
        };
        let name = Path::new(&self.name).file_name().unwrap_or_default();
        match Toolchain::of(script) {
            Some(Toolchain::Interpreter(interpreter))
                if name
                    .to_string_lossy()
                    .starts_with(without_version(interpreter))
                    && !script.exists() =>
            {
                Err(cannot_run(script, NO_SUCH_FILE.to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// Turns the system's refusal to start the program into what to do about it.
    pub(super) fn explain(&self, error: &io::Error) -> Error {
        let path = Path::new(&self.name);
        let file = word(path);
        let is_missing = error.kind() == ErrorKind::NotFound;
        let reason = if path.is_dir() {
            "it is a directory; name the program itself".to_owned()
        } else if is_missing && !path.exists() {
            if self.name.to_string_lossy().contains(' ') {
                "there is no such file; no shell is used, so give each argument as its own word"
                    .to_owned()
            } else {
                NO_SUCH_FILE.to_owned()
            }
        } else if let Some(toolchain) = Toolchain::of(path) {
            toolchain.advice(&file)
        } else if let Some(hint) = self.hint_at_local_file() {
            hint
        } else if is_missing {
            "the interpreter that it names is missing; check its #! line, and that its lines \
             do not end in CRLF"
                .to_owned()
        } else if error.kind() == ErrorKind::PermissionDenied {
            format!("permission denied; if it is a program, run: chmod +x {file}")
        } else {
            format!("{error}; name a program built for this machine, or a script with a #! line")
        };
        cannot_run(path, reason)
    }
}

const NO_SUCH_FILE: &str = "there is no such file; check the name and the directory";

fn cannot_run(path: &Path, reason: String) -> Error {
    let program = word(path);
    Error::CannotRun { program, reason }
}

fn word(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}

fn without_version(interpreter: &str) -> &str {
    interpreter.trim_end_matches(char::is_numeric)
}

/// What it takes to run a source file.
enum Toolchain {
    /// A command that builds `./sol` from the file named after it.
    Compiler(&'static str),
    Interpreter(&'static str),
}

impl Toolchain {
    fn of(source: &Path) -> Option<Self> {
        Some(
            match source.extension()?.to_str()?.to_lowercase().as_str() {
                "cpp" | "cc" | "cxx" | "c++" => Self::Compiler("g++ -O2 -o sol"),
                "c" => Self::Compiler("gcc -O2 -o sol"),
                "rs" => Self::Compiler("rustc -O -o sol"),
                "go" => Self::Compiler("go build -o sol"),
                "pas" => Self::Compiler("fpc -O2 -osol"),
                "py" => Self::Interpreter("python3"),
                "java" => Self::Interpreter("java"),
                "js" => Self::Interpreter("node"),
                "rb" => Self::Interpreter("ruby"),
                "jl" => Self::Interpreter("julia"),
                "sh" => Self::Interpreter("bash"),
                _ => return None,
            },
        )
    }

    fn advice(self, file: &str) -> String {
        match self {
            Self::Compiler(compiler) => format!(
                "it is a source file; compile it first:\n  {compiler} {file}\n  kings check -- ./sol"
            ),
            Self::Interpreter(interpreter) => format!(
                "it is a source file; name its interpreter too:\n  kings check -- {interpreter} {file}"
            ),
        }
    }
}
