use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::internal::givens_only;
use ninefold::{Format, Position, WriteError, Writer};

use crate::input::{Entry, Inputs, Item};
use crate::output::{Destination, Problem, Status, complain};

#[derive(Args, Debug)]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    to: Format,
    /// The character for a blank, where the format leaves the choice
    #[arg(long, default_value = ".", value_parser = [".", "0"])]
    blank: String,
    /// Write to this file, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let mut destination = Destination::open(self.output.as_deref())?;
        let mut writer = Writer::new(self.to);
        if self.blank == "0" {
            writer = writer.zeros();
        }
        let (mut feed, mut status, mut written) = (self.inputs.feed(), Status::Handled, 0_usize);
        while let Some(items) = feed.take_some(1024) {
            let mut text = String::new();
            for item in items {
                let entry = match item {
                    Item::Record(entry) => entry,
                    Item::Failure(message) => {
                        complain(message);
                        status = Status::Failed;
                        continue;
                    }
                };
                match entry.record.position().map(|position| write(&mut writer, &entry, &position))
                {
                    Ok(Ok(puzzle)) => {
                        text += &puzzle;
                        written += 1;
                    }
                    Ok(Err(error)) => {
                        destination.write(text.as_bytes())?;
                        bail!("{}: line {}: {error}", entry.source, entry.record.line());
                    }
                    Err(error) => {
                        let problem = Problem::from(error);
                        complain(problem.at(&entry.source, entry.record.line()));
                        text += &self.stand_in(&entry, &problem);
                        status = status.max(Status::Unhandled);
                    }
                }
            }
            destination.write(text.as_bytes())?;
        }
        if written > 0 {
            destination.write(writer.finish().as_bytes())?;
        }
        if status != Status::Failed && written > 0 {
            destination.commit()?;
        } else if let Some(path) = &self.output {
            complain(format_args!("{} was not written", path.display()));
        }
        Ok(status)
    }

    /// The line that keeps a damaged record's place, in the formats that have one line a puzzle.
    fn stand_in(&self, entry: &Entry, problem: &Problem) -> String {
        match self.to {
            Format::Json => crate::output::json_line(&problem.to_json(entry.record.line())),
            Format::Line | Format::Sdm | Format::Sukaku | Format::Hodoku | Format::FPuzzlesLink => {
                format!("{}\n", problem.word)
            }
            _ => String::new(),
        }
    }
}

/// Pencil marks that add nothing to the givens need not stop a format that has none.
fn write(writer: &mut Writer, entry: &Entry, position: &Position) -> Result<String, WriteError> {
    writer.write(position, entry.record.title()).or_else(|error| {
        let givens = givens_only(position.puzzle());
        let is_same = || givens.solve().is_ok_and(|solution| position.puzzle().solve() == Ok(solution));
        if !matches!(error, WriteError::Marks(_)) || !is_same() {
            return Err(error);
        }
        complain(format_args!(
            "{}: line {}: the pencil marks are left out; the digits alone have the same one solution",
            entry.source,
            entry.record.line(),
        ));
        writer.write(&givens.into(), entry.record.title())
    })
}
