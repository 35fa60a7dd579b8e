use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::content::{Content, Refusal};
use super::details::tidy_name;
use super::draft::Draft;
use super::{Details, MAX_DEPTH, MAX_DOCUMENT, MAX_LINE, Symbols};
use crate::grid::{Candidate, Layout, Position, Puzzle, Rules};
use crate::words::printable;

/// What to assume where the input does not say.
///
/// ```
/// use ninefold::{ReadOptions, Reader, Rules};
///
/// let options = ReadOptions::default().rules(Rules::X);
/// let record = Reader::with_options("1...............".as_bytes(), options).next().unwrap()?;
/// assert_eq!(record.puzzle()?.layout().rules(), Rules::X);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) rules: Rules,
    pub(super) size: Option<usize>,
    pub(super) symbols: Option<Symbols>,
}

impl ReadOptions {
    /// Applies these rules to every puzzle, on top of any that it names itself.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Accepts only grids of this side. With 8, a line of 64 cells is never a 4×4 sukaku.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Reads every grid above 9×9 in these symbols, unless it names its own.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }
}

/// Why text could not be read.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// One record is damaged, or repeats a given. Those after it can still be read.
    #[error("line {line}: {message}")]
    #[non_exhaustive]
    Invalid {
        /// The line where the record starts, from 1.
        line: usize,
        /// The cause.
        message: String,
    },
    /// The input is not text.
    #[error("this is binary data, not a puzzle file")]
    Binary,
    /// The input is in a format that is known but not read. The text names it, and says what to do.
    #[error("{0}")]
    Unsupported(&'static str),
    /// A line passes the limit.
    #[error("line {0} is longer than the limit of {limit} MiB", limit = MAX_LINE >> 20)]
    LineTooLong(usize),
    /// The document that starts on this line passes the limit.
    #[error("the document at line {0} is larger than the limit of {limit} MiB", limit = MAX_DOCUMENT >> 20)]
    DocumentTooLarge(usize),
    /// The document that starts on this line is nested past the limit.
    #[error("the document at line {0} is nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep(usize),
    /// One puzzle was expected, and there is none.
    #[error("no puzzle found")]
    NoPuzzle,
    /// One puzzle was expected, and there are more.
    #[error("there is more than one puzzle")]
    SeveralPuzzles,
    /// The source failed.
    #[error("{0}")]
    Io(Arc<std::io::Error>),
}

/// A record before any check.
#[derive(Debug)]
pub(super) struct Found {
    pub line: usize,
    pub text: Option<String>,
    pub id: Option<Box<RawValue>>,
    pub draft: Result<Draft, String>,
}

impl Found {
    pub fn new(line: usize, draft: Result<Draft, String>) -> Self {
        Self { line, text: None, id: None, draft }
    }

    pub fn written_as(self, text: &str) -> Self {
        Self { text: Some(printable(text).into_owned()), ..self }
    }

    pub fn check(self, options: ReadOptions) -> Record {
        let Self { line, text, id, draft } = self;
        let details = draft.as_ref().map_or_else(|_| Details::default(), details);
        let content = draft.map_err(Refusal::from).and_then(|draft| draft.finish(options));
        Record { line, text, details, id, content }
    }
}

fn details(draft: &Draft) -> Details {
    let title = draft.title.as_deref();
    let title = title.map(|title| printable(title).replace('\t', " ").trim().to_owned());
    Details {
        title: title.filter(|title| !title.is_empty()),
        author: draft.author.as_deref().map(tidy_name).filter(|author| !author.is_empty()),
        rule_text: draft.rule_text.clone(),
        drawings: draft.drawings.clone(),
    }
}

/// An id that is no number, as JSON.
pub(super) fn text_id(text: &str) -> Option<Box<RawValue>> {
    let is_id = (1..=1000).contains(&text.len());
    is_id.then(|| serde_json::value::to_raw_value(&printable(text)).ok())?
}

/// One entry of the input: a puzzle, perhaps with progress, or a damaged attempt at one.
#[derive(Clone, Debug)]
pub struct Record {
    line: usize,
    /// As written, for a record that takes one line or is damaged.
    text: Option<String>,
    details: Details,
    id: Option<Box<RawValue>>,
    content: Result<Content, Refusal>,
}

impl Record {
    /// The line where the record starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The record on one line: as written if it took one, otherwise its puzzle.
    /// Control characters are replaced.
    pub fn text(&self) -> Cow<'_, str> {
        match (&self.text, &self.content) {
            (Some(text), _) => Cow::Borrowed(text),
            (None, Ok(content)) => Cow::Owned(content.puzzle.to_string()),
            (None, Err(_)) => Cow::Owned(format!("line {}", self.line)),
        }
    }

    /// The title or comment that came with the puzzle. Control characters are replaced.
    pub fn title(&self) -> Option<&str> {
        self.details.title.as_deref()
    }

    /// The rules in the setter's own words, perhaps on several lines. They are for people to read,
    /// and are never applied. Control characters other than line breaks are replaced.
    ///
    /// ```
    /// let text = r#"{"puzzle": "4....1....4.3..1", "rules": "Normal rules apply here."}"#;
    /// let record = ninefold::Reader::new(text.as_bytes()).next().unwrap()?;
    /// assert_eq!(record.rule_text(), Some("Normal rules apply here."));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn rule_text(&self) -> Option<&str> {
        self.details.rule_text.as_deref()
    }

    /// The title, author, rule text and drawings, for [`Writer::write_with`](super::Writer::write_with).
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The `id` that came with the record, to be written back as it was.
    pub(crate) fn id(&self) -> Option<&RawValue> {
        self.id.as_deref()
    }

    /// What to tell with any answer about the puzzle, if it does not have exactly one solution and
    /// may have a rule that is stated only in words or drawings.
    pub fn caveat(&self) -> Option<&str> {
        self.content.as_ref().ok()?.caveat.as_deref()
    }

    /// The puzzle, without any progress.
    ///
    /// # Errors
    /// [`ReadError::Invalid`] if the record is damaged or repeats a given.
    pub fn puzzle(&self) -> Result<&Puzzle, ReadError> {
        Ok(&self.content()?.puzzle)
    }

    /// The puzzle with the progress that the record holds.
    ///
    /// # Errors
    /// As for [`Record::puzzle`].
    pub fn position(&self) -> Result<Position, ReadError> {
        let Content { puzzle, progress, .. } = self.content()?;
        Ok(progress.as_deref().cloned().unwrap_or_else(|| puzzle.clone().into()))
    }

    /// The grid and givens of a record that has no puzzle because of a given.
    pub(crate) fn refused_givens(&self) -> Option<&(Layout, Vec<Candidate>)> {
        self.content.as_ref().err()?.givens.as_ref()
    }

    fn content(&self) -> Result<&Content, ReadError> {
        let invalid = |Refusal { message, .. }: &Refusal| ReadError::Invalid {
            line: self.line,
            message: printable(message).into_owned(),
        };
        self.content.as_ref().map_err(invalid)
    }
}
