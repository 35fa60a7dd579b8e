use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::internal::{Distinct, Failure, counted, drawings, givens_only, has_disguises};
use ninefold::{Format, Position, Puzzle, WriteError, Writer};

use crate::input::{Entry, Inputs, Item};
use crate::output::{Destination, Status, complain, json_line, note};
use crate::workbook::PlayBook;

#[derive(Args, Debug)]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    /// The format to write [default with --canonical or --distinct: line]
    #[arg(long, value_name = "FORMAT", value_parser = targets())]
    #[arg(required_unless_present_any = ["canonical", "distinct"])]
    to: Option<Target>,
    /// Write each classic puzzle in its smallest form under the grid's symmetries and renaming
    #[arg(long)]
    canonical: bool,
    /// Leave out puzzles that are an earlier one in disguise, or for variants the very same
    #[arg(long)]
    distinct: bool,
    /// The character for a blank, where the format leaves the choice
    #[arg(long, default_value = ".", value_parser = [".", "0"])]
    blank: String,
    /// Write to this file, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Text(Format),
    Workbook,
}

fn targets() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()).chain(["xlsx"]))
        .map(|name| name.parse().map_or(Target::Workbook, Target::Text))
}

enum Document {
    Text(Writer),
    Workbook(PlayBook),
}

/// What `--canonical` and `--distinct` make of the puzzles.
#[derive(Default)]
struct Sieve {
    is_canonical: bool,
    met: Option<Distinct>,
    repeats: usize,
    unchanged: usize,
}

impl Sieve {
    /// What to write for a position; none for a repeat.
    fn pass(&mut self, entry: &Entry, position: Position) -> Option<Position> {
        // A rule that was not read may tell two puzzles apart, and would not move with the digits.
        let (puzzle, is_whole) = (position.puzzle(), entry.record.caveat().is_none());
        let form =
            (is_whole && (self.is_canonical || self.met.is_some())).then(|| puzzle.canonical());
        if self.met.as_mut().zip(form.as_ref()).is_some_and(|(met, form)| !met.is_new_form(form)) {
            self.repeats += 1;
            return None;
        }
        let is_movable =
            is_whole && has_disguises(puzzle) && drawings(entry.record.details()).is_none();
        self.unchanged += usize::from(self.is_canonical && !is_movable);
        Some(form.filter(|_| self.is_canonical && is_movable).map_or(position, Position::from))
    }

    fn report(&self) {
        if self.repeats > 0 {
            note(format_args!("{} left out", counted(self.repeats, "repeat")));
        }
        if self.unchanged > 0 {
            let unchanged = counted(self.unchanged, "puzzle");
            note(format_args!("{unchanged} unchanged: only a plain 9×9 has other forms"));
        }
    }
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let path = self.output.as_deref();
        let (mut document, mut destination) = match self.target() {
            Target::Text(format) => {
                let writer = Writer::new(format);
                let writer = if self.blank == "0" { writer.zeros() } else { writer };
                (Document::Text(writer), Destination::open(path)?)
            }
            Target::Workbook => {
                (Document::Workbook(PlayBook::default()), Destination::open_binary(path)?)
            }
        };
        let (mut feed, mut status, mut written) = (self.inputs.feed(), Status::Handled, 0_usize);
        let mut sieve = Sieve {
            is_canonical: self.canonical,
            met: self.distinct.then(Distinct::default),
            ..Sieve::default()
        };
        while let Some(items) = feed.take_some(1024) {
            let mut text = Vec::new();
            for item in items {
                let entry = match item {
                    Item::Record(entry) => entry,
                    Item::Failure(message) => {
                        complain(message);
                        status = Status::Failed;
                        continue;
                    }
                };
                let position = entry.record.position().map(|it| sieve.pass(&entry, it));
                let Some(position) = position.transpose() else { continue };
                match position.map(|position| document.add(&entry, position)) {
                    Ok(Ok(puzzle)) => {
                        if let Some(caveat) = entry.record.caveat() {
                            complain(entry.located(caveat));
                        }
                        text.extend(puzzle.as_bytes());
                        written += 1;
                    }
                    Ok(Err(error)) => {
                        destination.write(&text)?;
                        bail!(entry.located(error));
                    }
                    Err(error) => {
                        let failure = Failure::from(error);
                        complain(entry.located(&failure));
                        self.stand_in(&mut text, &entry, &failure);
                        status = status.max(Status::Unhandled);
                    }
                }
            }
            destination.write(&text)?;
        }
        sieve.report();
        if written > 0 {
            destination.write(&document.finish()?)?;
        }
        if status != Status::Failed && written > 0 {
            destination.commit()?;
        } else {
            destination.abandon();
        }
        Ok(status)
    }

    fn target(&self) -> Target {
        self.to.unwrap_or(Target::Text(Format::Line))
    }

    /// Adds the line that keeps a damaged record's place, in the formats that have one line a puzzle.
    fn stand_in(&self, text: &mut Vec<u8>, entry: &Entry, failure: &Failure) {
        let Target::Text(format) = self.target() else { return };
        match format {
            Format::Json => json_line(text, Some(failure), &entry.record, ()),
            Format::Line
            | Format::Sdm
            | Format::Sukaku
            | Format::Hodoku
            | Format::FPuzzlesLink
            | Format::SudokuPadLink => text.extend(format!("{}\n", failure.error).as_bytes()),
            _ => {}
        }
    }
}

impl Document {
    /// Takes a puzzle, and returns any text that can be written at once.
    fn add(&mut self, entry: &Entry, position: Position) -> Result<String> {
        let (puzzle, title) = (position.puzzle(), entry.record.title());
        match self {
            Self::Text(writer) => {
                let mut write =
                    |position: &Position| writer.write_with(position, entry.record.details());
                match write(&position) {
                    Err(error @ WriteError::Marks(_)) => {
                        Ok(write(&without_marks(entry, puzzle).ok_or(error)?)?)
                    }
                    written => Ok(written?),
                }
            }
            Self::Workbook(book) => {
                let position = match *puzzle == givens_only(puzzle) {
                    true => position,
                    false => without_marks(entry, puzzle).context(
                        "xlsx cannot hold the pencil marks that state this puzzle; use marks, sukaku or json",
                    )?,
                };
                book.add(position, title).map(|()| String::new())
            }
        }
    }

    /// The rest of the document.
    fn finish(self) -> Result<Vec<u8>> {
        match self {
            Self::Text(writer) => Ok(writer.finish().into()),
            Self::Workbook(book) => book.to_bytes(),
        }
    }
}

/// Pencil marks that add nothing to the givens need not stop a format that has none.
fn without_marks(entry: &Entry, puzzle: &Puzzle) -> Option<Position> {
    let givens = givens_only(puzzle);
    givens.solve().ok().filter(|solution| puzzle.solve().as_ref() == Ok(solution))?;
    complain(
        entry.located("the pencil marks are left out; the digits alone have the same one solution"),
    );
    Some(givens.into())
}
