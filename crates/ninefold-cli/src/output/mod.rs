//! What goes to standard output, standard error and files.

pub mod board;
mod file;
pub mod game;
mod gather;
pub mod html;
pub mod numerals;
mod progress;
pub mod prose;
pub mod ruling;
pub mod statistics;
mod stream;
mod style;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub use file::{Destination, clear_unfinished, replace};
pub use gather::gather;
use ninefold::Record;
use ninefold::internal::{Failure, printable, record_id};
pub use progress::Progress;
use serde::Serialize;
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
    complain_of_all([message.to_string().as_str()]);
}

/// In one write, which costs more than finding that a puzzle has no solution.
fn complain_of_all<'a>(messages: impl IntoIterator<Item = &'a str>) {
    let mut text = String::new();
    messages.into_iter().for_each(|message| text.extend(["ninefold: ", &printable(message), "\n"]));
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Writes to standard output at once.
pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let written = out.write_all(text.as_ref()).and_then(|()| out.flush());
    anyhow::Context::context(written, "cannot write to standard output")
}

/// A message, after the place of the record that it is about.
pub fn located(source: &str, line: usize, message: &str) -> String {
    let names_a_row = message.starts_with("line ") || message.starts_with("on line ");
    let from = if names_a_row { "grid from " } else { "" };
    [source, ": ", from, "line ", &line.to_string(), ": ", message].concat()
}

/// The paragraphs of a setter's rule text: its lines, without the blank ones.
pub fn paragraphs(rule_text: Option<&str>) -> impl Iterator<Item = &str> {
    rule_text.unwrap_or_default().lines().filter(|line| !line.trim().is_empty())
}

/// Adds one line of JSON about a record.
pub fn json_line(
    out: &mut Vec<u8>,
    failure: Option<&Failure>,
    record: &Record,
    report: impl Serialize,
) {
    #[derive(Serialize)]
    struct Line<'a, T, Id> {
        #[serde(flatten)]
        failure: Option<&'a Failure>,
        line: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<Id>,
        #[serde(flatten)]
        report: T,
    }
    write_json(out, Line { failure, line: record.line(), id: record_id(record), report });
}

fn write_json(out: &mut Vec<u8>, line: impl Serialize) {
    // Neither a report nor a write to memory can fail.
    _ = serde_json::to_writer(&mut *out, &line);
    out.push(b'\n');
}
