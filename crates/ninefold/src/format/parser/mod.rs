//! Recognises the form of the input line by line, as its bytes arrive.

mod documents;
mod progress;
mod splitting;
mod text;

use std::collections::VecDeque;
use std::fmt;

use self::documents::Contents;
use super::block::{Block, Outcome};
use super::csv::Header;
use super::draft::Draft;
use super::heading::Heading;
use super::lines::Transcoder;
use super::literal::Literal;
use super::record::Found;
use super::sdk::Section;
use super::wrapped::Wrapped;
use super::{ReadError, ReadOptions, Record};
use crate::grid::Rules;

enum Document {
    Literal(Literal),
    Xml { first_line: usize, text: String },
}

enum Ready {
    Record(Box<Found>),
    Document(Box<Contents>),
}

/// Turns bytes into records, in whatever pieces the bytes come. It does no reading itself.
#[derive(Default)]
pub struct Parser {
    options: ReadOptions,
    transcoder: Transcoder,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    after_carriage_return: bool,
    /// The number of whole lines seen.
    line: usize,
    document: Option<Document>,
    /// Whether the input is a string from a document, in which no other may start.
    is_in_document: bool,
    /// Whether code or prose has come, after which brackets may hold anything.
    has_prose: bool,
    /// Whether a `/*` is still open. A puzzle in there counts, but nothing in there is damaged.
    is_in_comment: bool,
    /// The line before, if it was ruled.
    ruler: String,
    header: Option<Header>,
    block: Block,
    wrapped: Wrapped,
    section: Option<Section>,
    /// Whether the latest grid came in a section, so that more of them may follow.
    has_sections: bool,
    heading: Heading,
    /// The last grid or two, kept back because a game's progress may follow.
    held: Vec<Outcome>,
    ready: VecDeque<Ready>,
}

impl fmt::Debug for Parser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser").field("line", &self.line).finish_non_exhaustive()
    }
}

impl Parser {
    /// A parser at the start of an input.
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Takes the next bytes.
    ///
    /// # Errors
    /// The input is not text or passes a limit. The records before that can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        self.split_lines(bytes, false)
    }

    /// Ends the input.
    ///
    /// # Errors
    /// As for [`Parser::feed`].
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.split_lines(&[], true)?;
        let last = std::mem::take(&mut self.partial);
        self.take_line(&last)?;
        self.read_wrapped();
        self.close_document()?;
        self.is_in_comment = false;
        self.close_grid();
        if let Some((line, message)) = self.heading.unused_rules() {
            self.hand_on(Found::new(line, Err(message)));
        }
        Ok(())
    }

    /// Hands on a whole grid without waiting to see what follows it, for when the writer pauses.
    /// A file in sections is never written by a program that waits for an answer.
    pub fn pause(&mut self) {
        self.read_wrapped();
        if self.has_sections {
            return;
        }
        let grids = self.block.finish_if_whole();
        self.hold(grids);
        if self.block.is_empty() {
            self.release();
        }
    }

    /// Takes the records completed so far, as far as the caller goes.
    pub fn records(&mut self) -> impl Iterator<Item = Record> {
        std::iter::from_fn(|| Some(self.next_found()?.check(self.options)))
    }

    fn next_found(&mut self) -> Option<Found> {
        loop {
            match self.ready.pop_front()? {
                Ready::Record(found) => return Some(*found),
                Ready::Document(mut contents) => {
                    if let Some(found) = contents.next() {
                        self.ready.push_front(Ready::Document(contents));
                        return Some(found);
                    }
                }
            }
        }
    }

    fn hand_on(&mut self, found: Found) {
        if found.draft.is_ok() || !self.is_in_comment {
            self.ready.push_back(Ready::Record(Box::new(found)));
        }
    }

    /// The puzzles in a string from a document.
    pub(super) fn drafts(text: &str) -> Vec<Result<Draft, String>> {
        if !text.contains('\n') {
            return Vec::from_iter(text::whole_puzzle(text, text.trim()));
        }
        let mut parser = Self { is_in_document: true, ..Self::default() };
        let failure = parser.feed(text.as_bytes()).and_then(|()| parser.finish()).err();
        let drafts = std::iter::from_fn(|| Some(parser.next_found()?.draft));
        drafts.chain(failure.map(|error| Err(error.to_string()))).collect()
    }

    /// Whether a line of exactly 81 digits and dots would now be one classic puzzle and nothing
    /// else. The caller may then deal with such lines itself, and report them to
    /// [`Parser::skip_lines`].
    pub fn is_between_records(&self) -> bool {
        self.transcoder.passes_bytes_through()
            && (self.partial.is_empty() && self.document.is_none() && self.section.is_none())
            && (self.block.is_empty() && self.held.is_empty() && !self.heading.has_rules())
            && (self.wrapped.is_empty() && self.ready.is_empty())
            && self.options.rules == Rules::CLASSIC
            && self.options.size.is_none_or(|size| size == 9)
    }

    /// Counts lines that the caller has dealt with, and returns the number of the first.
    pub fn skip_lines(&mut self, count: usize) -> usize {
        self.transcoder = Transcoder::Bytes;
        self.after_carriage_return = false;
        self.heading = Heading::default();
        self.line += count;
        self.line - count + 1
    }
}
