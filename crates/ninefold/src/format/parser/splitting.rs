//! Bytes into lines, within the limits.

use super::{Document, Parser};
use crate::format::lines::{check_is_text, decode};
use crate::format::literal::Literal;
use crate::format::record::Found;
use crate::format::{MAX_DOCUMENT, MAX_LINE, ReadError, line, opensudoku};

impl Parser {
    pub(super) fn split_lines(&mut self, bytes: &[u8], last: bool) -> Result<(), ReadError> {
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
            Some(
                Document::Literal(Literal { first_line, text, .. })
                | Document::Xml { first_line, text },
            ) => (*first_line, text.len()),
            None if line.len() <= MAX_LINE => return Ok(()),
            None => {
                let start = decode(&line[..256]);
                if Literal::start(self.line + 1, &start, !self.has_prose)?.is_none()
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

    pub(super) fn take_line(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if bytes.contains(&0) {
            check_is_text(bytes)?;
        }
        self.check_length(bytes)?;
        self.line += 1;
        let text = decode(bytes);
        let text = text.trim_end_matches('\u{1a}');
        if self.keeps_no_lines()
            && self.header.is_none()
            && let Some(draft) = line::read_bare(text)
        {
            self.ruler.clear();
            self.hand_on_line([Found::new(self.line, draft).written_as(text)]);
            return Ok(());
        }
        if self.keep_if_quoted(text)? { Ok(()) } else { self.read_unless_large(text) }
    }

    pub(super) fn read_unless_large(&mut self, text: &str) -> Result<(), ReadError> {
        if self.keep_if_large(text)? { Ok(()) } else { self.read_line(text) }
    }

    /// Reads lines that were kept back in vain, each under its own number.
    pub(super) fn read_again(
        &mut self,
        first_line: usize,
        lines: &[String],
        read: fn(&mut Self, &str) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let latest = self.line;
        let outcome = (first_line..).zip(lines).try_for_each(|(line, text)| {
            self.line = line;
            read(self, text)
        });
        self.line = latest;
        outcome
    }

    /// Ends any large grid, map of cages or wrapped puzzle.
    pub(super) fn read_all_kept(&mut self) -> Result<(), ReadError> {
        self.read_large()?;
        self.read_map();
        self.read_wrapped();
        Ok(())
    }

    pub(super) fn read_line(&mut self, text: &str) -> Result<(), ReadError> {
        if self.keep_if_map(text) || self.keep_if_wrapped(text) {
            return Ok(());
        }
        if self.document.is_none() && text.trim_start().starts_with("/*") {
            self.close_grid();
            (self.is_in_comment, self.has_prose) = (true, true);
        }
        self.read_text(text)?;
        if self.is_in_comment && text.contains("*/") {
            self.close_grid();
            self.is_in_comment = false;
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

    /// Keeps a line back if it may be a part of a map of cages.
    fn keep_if_map(&mut self, text: &str) -> bool {
        let is_free = self.document.is_none() && self.wrapped.is_empty() && self.section.is_none();
        let was_started = !self.map.is_empty();
        is_free && self.map.push(self.line, text, !self.block.is_empty())
            || was_started && {
                self.read_map();
                self.keep_if_map(text)
            }
    }

    pub(super) fn read_map(&mut self) {
        let map = std::mem::take(&mut self.map);
        let Some(draft) = map.read() else {
            return self.read_kept((map.first_line..).zip(map.lines).collect());
        };
        self.close_grid();
        let draft = self.heading.grid(draft);
        self.hand_on(Found::new(map.first_line, draft));
    }

    pub(super) fn read_wrapped(&mut self) {
        let lines = self.wrapped.take();
        self.read_kept(lines);
    }

    fn read_kept(&mut self, lines: Vec<(usize, String)>) {
        for (line, text) in lines {
            let latest = std::mem::replace(&mut self.line, line);
            self.read_plain_text(&text);
            self.line = latest;
        }
    }
}
