//! A line outside any document: a puzzle, a row of one, a comment or a title.

use super::{Nesting, Parser};
use crate::format::block::Block;
use crate::format::characters::to_ascii;
use crate::format::csv::{self, Header};
use crate::format::draft::Draft;
use crate::format::grid::walls::is_lettered_wall;
use crate::format::record::Found;
use crate::format::row::{self, Kind, Row};
use crate::format::sdk::Section;
use crate::format::timestamp::is_timestamp;
use crate::format::{hodoku, killer, line, link};

/// The puzzle on a line, in any notation.
pub(in crate::format) fn whole_puzzle(
    line: &str,
    nesting: Nesting,
) -> Option<Result<Draft, String>> {
    let ascii = to_ascii(line);
    (hodoku::read(ascii.trim()))
        .or_else(|| killer::forum::read(ascii.trim()))
        .or_else(|| link::read(ascii.trim(), nesting))
        .or_else(|| line::read(line))
}

/// Whether a line is a comment in a programming language.
pub(super) fn is_code_comment(text: &str) -> bool {
    ["//", "%", ";; "].iter().any(|start| text.trim_start().starts_with(start))
}

impl Parser {
    pub(super) fn read_plain_text(&mut self, original: &str) {
        let text = &*to_ascii(original);
        let trimmed = text.trim();
        if is_lettered_wall(original) {
            return original.clone_into(&mut self.ruler);
        }
        let ruler = std::mem::take(&mut self.ruler);
        let is_empty_row = text.contains('\t')
            && (self.block.separator().is_some() || text.matches('\t').count() >= 3);
        if trimmed.is_empty() && !is_empty_row {
            self.section
                .take_if(|section| matches!(section, Section::Colours | Section::PencilMarks(1..)));
            return self.hold(Block::gap);
        }
        if self.read_progress(trimmed) {
            return;
        }
        if trimmed.starts_with('#') && !text.starts_with("\t\t") && !self.is_in_table(trimmed) {
            // A comment between the rows of a grid does not end it.
            self.hold(Block::gap);
            self.release();
            self.section = None;
            return self.heading.read_comment(original.trim());
        }
        self.read_cells(original, text, ruler);
    }

    /// Whether a line that starts with `#` is a table's header or row, and so no comment.
    fn is_in_table(&self, text: &str) -> bool {
        let first_field = text.split_once([',', ';', '\t']).map(|(first, _)| first);
        match (&self.header, first_field) {
            (Some(header), _) => header.fits(text),
            (None, Some("#" | "#id")) => Header::read(text).is_some(),
            (None, first) => {
                first.is_some_and(|first| {
                    first[1..].starts_with(char::is_numeric) && line::read(first).is_none()
                }) && line::read(text).is_some()
            }
        }
    }

    /// Reads a line that may hold a puzzle or a row of one. `text` is `original` in ASCII.
    fn read_cells(&mut self, original: &str, text: &str, ruler: String) {
        let (line, nesting) = (self.line, self.nesting);
        if let Some(row) =
            self.header.as_mut().and_then(|header| header.read_row(line, original, nesting))
        {
            return self.hand_on_line(row);
        }
        let is_citation = |cause: &String| {
            self.has_prose && cause == link::ONLY_AN_ID && !link::is_to_a_puzzle(text)
        };
        let draft =
            whole_puzzle(original, nesting).filter(|draft| !draft.as_ref().is_err_and(is_citation));
        let found = |draft| [Found::new(line, draft).written_as(original)];
        let damage = match draft {
            Some(Ok(draft)) => return self.hand_on_line(found(Ok(draft))),
            // Comments are full of tables and half grids, so only a whole puzzle counts there.
            _ if is_code_comment(text) => return self.read_heading(original.trim()),
            other => other.and_then(Result::err),
        };
        if let Some(drafts) = damage.as_ref().and_then(|_| csv::puzzles_abreast(text)) {
            return self.hand_on_line(drafts.into_iter().map(|draft| Found::new(line, Ok(draft))));
        }
        let is_header = || Header::read(text).is_some_and(|header| header.names_cells());
        // A list of constraints has digits enough to pass for a row.
        let is_rules = || damage.is_none() && text.contains('=') && line::is_directive(text);
        if is_timestamp(text.trim()) || damage.is_some() && is_header() || is_rules() {
            return self.read_heading(original.trim());
        }
        let kind = row::classify(line, text, self.block.separator());
        let is_unreadable = damage.is_some() || matches!(kind, Kind::Text);
        let damaged_row = is_unreadable.then(|| self.block.as_damaged_row(line, text)).flatten();
        match (damaged_row, damage, kind) {
            (Some(row), _, _) | (None, None, Kind::Row(row)) => {
                self.hold(|block| block.push(Row { ruler, ..row }))
            }
            (None, Some(cause), _) => self.hand_on_line(found(Err(cause))),
            (None, None, Kind::Rule) => original.clone_into(&mut self.ruler),
            (None, None, Kind::Text) => self.read_heading(original.trim()),
        }
    }

    pub(super) fn hand_on_line(&mut self, records: impl IntoIterator<Item = Found>) {
        for found in records {
            self.close_grid();
            let draft = self.heading.rule(found.draft);
            self.hand_on(Found { draft, ..found });
        }
    }

    fn read_heading(&mut self, text: &str) {
        self.has_prose |= !line::is_directive(text);
        self.close_grid();
        let header = Header::read(text);
        if !header.as_ref().is_some_and(Header::names_puzzle) {
            self.heading.read(self.line, text);
        }
        self.header = header.or(self.header.take());
    }
}
