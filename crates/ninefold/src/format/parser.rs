//! Recognises the form of the input line by line, as its bytes arrive.

use std::fmt;

use super::block::{Block, Outcome};
use super::csv::Header;
use super::draft::Draft;
use super::heading::Heading;
use super::json_text::JsonText;
use super::lines::{Transcoder, check_is_text, decode};
use super::row::Kind;
use super::sdk::Section;
use super::symbols::to_ascii;
use super::timestamp::is_timestamp;
use super::wrapped::Wrapped;
use super::{
    MAX_DOCUMENT, MAX_LINE, ReadError, ReadOptions, Record, hodoku, json, json_text, line, link,
    opensudoku, row, sdk, simple_sudoku,
};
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

    fn split_lines(&mut self, bytes: &[u8], last: bool) -> Result<(), ReadError> {
        let bytes = self.transcoder.transcode(bytes, last);
        if self.line == 0 && self.partial.is_empty() {
            check_is_text(&bytes)?;
        }
        let mut rest = &bytes[..];
        while let Some(&first) = rest.first() {
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                rest = &rest[1..];
                continue;
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else {
                self.partial.extend_from_slice(rest);
                return self.check_length(&self.partial);
            };
            self.after_carriage_return = rest[end] == b'\r';
            if self.partial.is_empty() {
                self.take_line(&rest[..end])?;
            } else {
                let mut line = std::mem::take(&mut self.partial);
                line.extend_from_slice(&rest[..end]);
                self.take_line(&line)?;
            }
            rest = &rest[end + 1..];
        }
        Ok(())
    }

    /// A document may be written on one line, so its own limit applies there.
    fn check_length(&self, line: &[u8]) -> Result<(), ReadError> {
        let (first_line, taken) = match &self.document {
            Some((
                Document::Json(JsonText { first_line, .. }) | Document::Xml { first_line, .. },
                taken,
            )) => (*first_line, *taken),
            None if line.len() <= MAX_LINE => return Ok(()),
            None => {
                let start = decode(&line[..256]);
                if json_text::start(start.trim()).is_none()
                    && !opensudoku::starts_document(start.trim())
                {
                    return Err(ReadError::LineTooLong(self.line + 1));
                }
                (self.line + 1, 0)
            }
        };
        if taken + line.len() > MAX_DOCUMENT {
            Err(ReadError::DocumentTooLarge(first_line))
        } else {
            Ok(())
        }
    }

    fn take_line(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if bytes.contains(&0) {
            check_is_text(bytes)?;
        }
        self.check_length(bytes)?;
        self.line += 1;
        let text = decode(bytes);
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        if self.keep_if_wrapped(text) {
            return Ok(());
        }
        let mut rest = Some(text);
        while let Some(text) = rest {
            rest = self.read_text(text)?;
        }
        Ok(())
    }

    /// Keeps a line back if it may be a piece of a wrapped puzzle.
    fn keep_if_wrapped(&mut self, text: &str) -> bool {
        let is_free = self.document.is_none() && self.block.is_empty() && self.section.is_none();
        let was_started = !self.wrapped.is_empty();
        let is_kept = is_free && self.wrapped.push(self.line, text);
        if !is_kept || self.wrapped.is_whole() {
            self.read_wrapped();
        }
        // The line that ends one attempt may start the next.
        is_kept || was_started && self.keep_if_wrapped(text)
    }

    fn read_wrapped(&mut self) {
        for (line, text) in self.wrapped.take() {
            let latest = std::mem::replace(&mut self.line, line);
            self.read_plain_text(&text);
            self.line = latest;
        }
    }

    /// Reads a line, and returns the part of it that must be read again.
    fn read_text<'a>(&mut self, text: &'a str) -> Result<Option<&'a str>, ReadError> {
        match &mut self.document {
            Some((Document::Json(json), _)) if json.is_interrupted_by(self.line, text) => {
                self.close_document()?;
                Ok(Some(text))
            }
            Some((Document::Json(json), taken)) => {
                *taken += text.len() + 1;
                let Some(rest) = json.push(text)? else { return Ok(None) };
                self.close_document()?;
                Ok(Some(rest.trim_start_matches([',', ' ']))
                    .filter(|rest| rest.starts_with(['[', '{'])))
            }
            Some((Document::Xml { text: xml, .. }, taken)) => {
                *taken += text.len() + 1;
                xml.extend([text, "\n"]);
                if text.contains("</opensudoku>") {
                    self.close_document()?;
                }
                Ok(None)
            }
            None => {
                let (document, start) = if opensudoku::starts_document(text.trim_start()) {
                    (
                        Document::Xml { first_line: self.line, text: String::new() },
                        text.trim_start(),
                    )
                } else if let Some(start) = json_text::start(text.trim()) {
                    (Document::Json(JsonText::new(self.line)), start)
                } else {
                    self.read_plain_text(text);
                    return Ok(None);
                };
                self.close_grid();
                self.document = Some((document, 0));
                Ok(Some(start))
            }
        }
    }

    fn close_document(&mut self) -> Result<(), ReadError> {
        let (ready, options) = (&mut self.ready, self.options);
        let heading = &mut self.heading;
        let mut found = |line, draft| ready.push(Record::new(line, heading.rule(draft), options));
        match self.document.take() {
            Some((Document::Json(text), _)) => json::read(&text.json, text.first_line, &mut found),
            Some((Document::Xml { first_line, text }, _)) => {
                opensudoku::read(text.trim_end(), first_line, &mut found)?
            }
            None => {}
        }
        Ok(())
    }

    fn read_plain_text(&mut self, original: &str) {
        let text = &*to_ascii(original);
        let trimmed = text.trim();
        let is_empty_row = text.contains('\t')
            && (self.block.separator().is_some() || text.matches('\t').count() >= 3);
        if trimmed.is_empty() && !is_empty_row {
            let grids = self.block.gap();
            self.section
                .take_if(|section| matches!(section, Section::Colours | Section::PencilMarks(1..)));
            return self.hold(grids);
        }
        if self.read_progress(trimmed) {
            return;
        }
        if trimmed.starts_with('#') && !text.starts_with("\t\t") {
            // A comment between the rows of a grid does not end it.
            let grids = self.block.gap();
            self.hold(grids);
            self.release();
            self.section = None;
            self.heading.read_comment(original.trim());
            return;
        }

        self.read_cells(original, text);
    }

    /// Reads a line that may hold a puzzle or a row of one. `text` is `original` in ASCII.
    fn read_cells(&mut self, original: &str, text: &str) {
        let trimmed = text.trim();
        let kind = row::classify(self.line, text, self.block.separator());
        let from_header = self.header.as_mut().and_then(|header| header.read_row(original));
        let draft = from_header
            .or_else(|| hodoku::read(trimmed))
            .or_else(|| link::read(trimmed))
            .or_else(|| line::read(original));
        let is_unreadable = draft.as_ref().map_or(matches!(kind, Kind::Text), Result::is_err);
        if draft.as_ref().is_none_or(Result::is_err) && is_timestamp(trimmed) {
            return self.read_heading(original.trim());
        }
        let damaged_row =
            is_unreadable.then(|| self.block.as_damaged_row(self.line, text)).flatten();
        match (damaged_row, draft, kind) {
            (Some(row), _, _) | (None, None, Kind::Row(row)) => {
                let grids = self.block.push(row);
                self.hold(grids);
            }
            (None, Some(draft), _) => {
                self.close_grid();
                let draft = self.heading.rule(draft);
                self.ready.push(Record::new(self.line, draft, self.options).written_as(original));
            }
            (None, None, Kind::Rule) => {}
            (None, None, Kind::Text) => self.read_heading(original.trim()),
        }
    }

    fn read_heading(&mut self, text: &str) {
        self.close_grid();
        match Header::read(text) {
            Some(header) => self.header = Some(header),
            None => self.heading.read(self.line, text),
        }
    }

    /// Deals with the line if it belongs to a saved game's sections or moves.
    fn read_progress(&mut self, text: &str) -> bool {
        let section = Section::read(text);
        let is_move =
            simple_sudoku::is_move(text) && (self.held.is_some() || !self.block.is_empty());
        if section.is_some() || is_move {
            let grids = self.block.finish();
            self.hold(grids);
        }
        match (section, &mut self.section) {
            (Some(section), _) => {
                if section == Section::Puzzle {
                    self.release();
                }
                (self.section, self.has_sections) = (Some(section), true);
            }
            _ if is_move => self.amend(|draft| simple_sudoku::apply_move(draft, text)),
            (None, Some(Section::PencilMarks(rows))) if text.contains(',') => {
                let row = std::mem::replace(rows, *rows + 1);
                self.amend(|draft| sdk::apply_marks(draft, row, text));
            }
            (None, Some(Section::Colours)) if text.len() <= 18 && !text.starts_with('#') => {}
            _ => return false,
        }
        true
    }

    /// Changes the grid that is held, or marks it as damaged.
    fn amend(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), String>) {
        if let Some((_, held)) = &mut self.held
            && let Ok(draft) = held
            && let Err(cause) = change(draft)
        {
            *held = Err(format!("on line {}, {cause}", self.line));
        }
    }

    fn hold(&mut self, grids: Vec<Outcome>) {
        for (line, entries) in grids {
            if self.held.is_some()
                && self.section.take_if(|section| *section == Section::State).is_some()
            {
                self.amend(|draft| sdk::apply_state(draft, &entries?));
                continue;
            }
            self.release();
            self.held = Some((line, self.heading.grid(entries)));
        }
    }

    fn release(&mut self) {
        if let Some((line, draft)) = self.held.take() {
            self.ready.push(Record::new(line, draft, self.options));
        }
    }

    fn close_grid(&mut self) {
        let grids = self.block.finish();
        self.hold(grids);
        self.release();
        (self.section, self.has_sections) = (None, false);
    }
}
