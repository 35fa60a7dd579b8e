//! What goes to standard output, standard error and files.

pub mod board;
mod file;
mod gather;
pub mod html;
pub mod legend;
mod problem;
mod progress;
pub mod steps;
mod stream;
mod style;
pub mod tallies;
pub mod walls;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub use file::Destination;
pub use gather::gather;
pub use problem::Problem;
pub use progress::Progress;
pub use stream::{Reply, each_entry, each_job};
pub use style::Style;

/// How a run went, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Handled,
    /// Some puzzle could not be handled.
    Unhandled,
    /// Wrong usage, or a file that could not be used.
    Failed,
}

impl Status {
    /// Reports an error that ends the run. A closed pipe is none.
    pub fn of_error(error: &anyhow::Error) -> Self {
        let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
        if causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe) {
            return Self::Handled;
        }
        complain(format_args!("{error:#}"));
        Self::Failed
    }

    /// Ends the process now, for where other threads may be waiting for input.
    pub fn exit(self) -> ! {
        std::process::exit(self as i32)
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Writes a line to standard error, if that can be done.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn complain(message: impl Display) {
    note(format_args!("ninefold: {}", ninefold::internal::printable(&message.to_string())));
}

/// Writes to standard output at once.
pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let written = out.write_all(text.as_ref()).and_then(|()| out.flush());
    anyhow::Context::context(written, "cannot write to standard output")
}

/// A value as one line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}
