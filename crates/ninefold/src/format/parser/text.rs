//! A line outside any document: a puzzle, a row of one, a comment or a title.

use super::Parser;
use crate::format::csv::Header;
use crate::format::row::{self, Kind};
use crate::format::sdk::Section;
use crate::format::symbols::to_ascii;
use crate::format::timestamp::is_timestamp;
use crate::format::{Record, hodoku, line, link};

impl Parser {
    pub(super) fn read_plain_text(&mut self, original: &str) {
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
}
