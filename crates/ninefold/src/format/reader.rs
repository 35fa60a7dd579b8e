use std::io::{ErrorKind, Read};
use std::str::FromStr;
use std::sync::Arc;

use super::{Parser, ReadError, ReadOptions, Record};
use crate::grid::{Position, Puzzle};

/// Reads puzzles in any supported text format, recognised from the content, one at a time.
///
/// An `Err` ends the input. A damaged record does not: it is an `Ok` whose
/// [`puzzle`](Record::puzzle) fails.
///
/// ```
/// let text = "# two small ones\n4....1....4.3..1\n...2....1.4..3.. the second\n";
/// let records: Vec<_> = ninefold::Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(records[0].puzzle()?.givens().len(), 5);
/// assert_eq!((records[1].line(), records[1].title()), (3, Some("the second")));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    /// None once the input has ended.
    source: Option<R>,
    parser: Parser,
    failure: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// A reader that assumes classic rules where the input names none.
    pub fn new(source: R) -> Self {
        Self::with_options(source, ReadOptions::default())
    }

    /// A reader with other assumptions.
    pub fn with_options(source: R, options: ReadOptions) -> Self {
        Self { source: Some(source), parser: Parser::new(options), failure: None }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(record) = self.parser.records().next() {
                return Some(Ok(record));
            }
            let Some(source) = &mut self.source else { return self.failure.take().map(Err) };
            let mut buffer = [0; 8192];
            let (outcome, ended) = match source.read(&mut buffer) {
                Ok(0) => (self.parser.finish(), true),
                Ok(length) => (self.parser.feed(&buffer[..length]), false),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => (Err(ReadError::Io(Arc::new(error))), true),
            };
            self.failure = outcome.err();
            if ended || self.failure.is_some() {
                self.source = None;
            }
        }
    }
}

/// The record of a text that holds one sound puzzle, and no other.
///
/// # Errors
/// It holds none, or several, or a damaged one.
pub fn only_record(text: &str, options: ReadOptions) -> Result<Record, ReadError> {
    let mut reader = Reader::with_options(text.as_bytes(), options);
    let record = reader.next().ok_or(ReadError::NoPuzzle)??;
    record.puzzle()?;
    reader.next().transpose()?.map_or(Ok(record), |_| Err(ReadError::SeveralPuzzles))
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only_record(text, ReadOptions::default())?.puzzle().cloned()
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only_record(text, ReadOptions::default())?.position()
    }
}
