//! Recognises the form of the input line by line, as its bytes arrive.

mod documents;
mod progress;
mod splitting;
mod text;

use std::fmt;

use super::block::Block;
use super::csv::Header;
use super::draft::Draft;
use super::heading::Heading;
use super::json_text::JsonText;
use super::lines::Transcoder;
use super::sdk::Section;
use super::wrapped::Wrapped;
use super::{ReadError, ReadOptions, Record};
use crate::grid::Rules;

enum Document {
    Json(JsonText),
    Xml { first_line: usize, text: String },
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
    /// An open document, and the bytes it has taken so far.
    document: Option<(Document, usize)>,
    header: Option<Header>,
    block: Block,
    wrapped: Wrapped,
    section: Option<Section>,
    /// Whether the latest grid came in a section, so that more of them may follow.
    has_sections: bool,
    heading: Heading,
    /// The last grid, kept back because a game's progress may follow it.
    held: Option<(usize, Result<Draft, String>)>,
    ready: Vec<Record>,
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
        self.close_grid();
        if let Some((line, message)) = self.heading.unused_rules() {
            self.ready.push(Record::new(line, Err(message), self.options));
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

    /// The records completed so far.
    pub fn take_records(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.ready)
    }

    /// Whether a line of exactly 81 digits and dots would now be one classic puzzle and nothing
    /// else. The caller may then deal with such lines itself, and report them to
    /// [`Parser::skip_lines`].
    pub fn is_between_records(&self) -> bool {
        self.transcoder.passes_bytes_through()
            && (self.partial.is_empty() && self.document.is_none() && self.section.is_none())
            && (self.block.is_empty() && self.held.is_none() && !self.heading.has_rules())
            && self.wrapped.is_empty()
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
