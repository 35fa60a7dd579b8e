//! Recognises the form of the input line by line, as its bytes arrive.

mod documents;
mod large;
mod progress;
mod quoted;
mod splitting;
mod text;

use std::collections::VecDeque;
use std::fmt;

pub(super) use self::text::whole_puzzle;
use super::block::{Block, Outcome};
use super::csv::Header;
use super::draft::Draft;
use super::heading::Heading;
use super::killer::CageMap;
use super::large::LargeGrid;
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

/// Where the input comes from. A link may hold a document, and a document strings, but no more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Nesting {
    #[default]
    None,
    InLink,
    InString,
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
    nesting: Nesting,
    /// Whether code or prose has come, after which brackets may hold anything.
    has_prose: bool,
    /// Whether a `/*` is still open. A puzzle in there counts, but nothing in there is damaged.
    is_in_comment: bool,
    /// The line before, if it was ruled.
    ruler: String,
    header: Option<Header>,
    /// The lines so far of a row under it, which end inside a quoted field.
    quoted: Vec<String>,
    block: Block,
    large: LargeGrid,
    /// Whether it only tells what some lines are if they are no large grid.
    skips_large: bool,
    wrapped: Wrapped,
    map: CageMap,
    section: Option<Section>,
    /// Whether the latest grid came in a section, so that more of them may follow.
    has_sections: bool,
    heading: Heading,
    /// The last grid or two, kept back because a game's progress may follow.
    held: Vec<Outcome>,
    ready: VecDeque<Box<dyn Iterator<Item = Found> + Send + Sync>>,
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
        self.read_quoted_apart(self.line)?;
        self.read_all_kept()?;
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
        // Lines as short and flat as rows pass no limit, so they cannot fail.
        if self.large.is_unfinished() || self.read_large().is_err() {
            return;
        }
        if !self.map.is_unfinished() {
            self.read_map();
        }
        self.read_wrapped();
        if self.has_sections {
            return;
        }
        self.hold(Block::finish_if_whole);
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
            match self.ready.front_mut()?.next() {
                None => drop(self.ready.pop_front()),
                found => return found,
            }
        }
    }

    fn hand_on(&mut self, found: Found) {
        if found.draft.is_ok() || !self.is_in_comment {
            self.ready.push_back(Box::new(std::iter::once(found)));
        }
    }

    /// The puzzles in a text that stands inside another.
    pub(super) fn drafts(text: &str, nesting: Nesting) -> Vec<Result<Draft, String>> {
        if nesting == Nesting::InString && !text.contains('\n') {
            return Vec::from_iter(whole_puzzle(text, nesting));
        }
        let mut parser = Self { nesting, ..Self::default() };
        let failure = parser.feed(text.as_bytes()).and_then(|()| parser.finish()).err();
        let drafts = std::iter::from_fn(|| Some(parser.next_found()?.draft));
        drafts.chain(failure.map(|error| Err(error.to_string()))).collect()
    }

    /// Whether a line of exactly 81 digits and dots would now be one classic puzzle and nothing
    /// else. The caller may then deal with such lines itself, and report them to
    /// [`Parser::skip_lines`].
    pub fn is_between_records(&self) -> bool {
        self.transcoder.passes_bytes_through()
            && (self.keeps_no_lines() && self.partial.is_empty() && self.ready.is_empty())
            && !self.heading.has_rules()
            && self.options.rules == Rules::CLASSIC
            && self.options.size.is_none_or(|size| size == 9)
    }

    /// Whether no earlier line waits for what the next one says.
    fn keeps_no_lines(&self) -> bool {
        (self.document.is_none() && self.section.is_none() && self.quoted.is_empty())
            && (self.block.is_empty() && self.held.is_empty() && self.large.is_empty())
            && (self.wrapped.is_empty() && self.map.is_empty())
    }

    /// Counts lines that the caller has dealt with, and returns the number of the first.
    pub fn skip_lines(&mut self, count: usize) -> usize {
        self.transcoder = Transcoder::BYTES;
        self.after_carriage_return = false;
        self.heading = Heading::default();
        self.line += count;
        self.line - count + 1
    }
}
