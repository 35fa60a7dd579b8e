//! Joins the lines of a table's row that has line breaks in a quoted field.

use super::Parser;
use crate::format::{MAX_LINE, ReadError};

/// A quote that stays open for more lines is taken for a stray one.
const MOST_LINES: usize = 100;

impl Parser {
    /// Keeps a line back if it starts such a row, or goes on with one.
    pub(super) fn keep_if_quoted(&mut self, text: &str) -> Result<bool, ReadError> {
        let is_free = self.document.is_none() && self.section.is_none();
        let Some(header) = self.header.as_ref().filter(|it| is_free && it.names_puzzle()) else {
            return Ok(false);
        };
        let was_open = !self.quoted.is_empty();
        let length = text.len() + self.quoted.iter().map(String::len).sum::<usize>();
        let has_room = self.quoted.len() < MOST_LINES && length < MAX_LINE;
        match header.ends_in_quotes(text, was_open).filter(|_| has_room) {
            None if was_open => {
                self.read_quoted_apart(self.line - 1)?;
                self.keep_if_quoted(text)
            }
            Some(is_open) if is_open || was_open => {
                self.quoted.push(text.to_owned());
                if !is_open {
                    self.read_quoted()?;
                }
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn read_quoted(&mut self) -> Result<(), ReadError> {
        self.read_all_kept()?;
        let (line, text) = (self.line + 1 - self.quoted.len(), self.quoted.join("\n"));
        match self.header.as_mut().and_then(|header| header.read_row(line, &text, self.nesting)) {
            Some(row) => {
                self.quoted.clear();
                self.hand_on_line(row);
                Ok(())
            }
            None => self.read_quoted_apart(self.line),
        }
    }

    /// Reads the lines that were kept back, up to the `last`, as if they had no quotes to join them.
    pub(super) fn read_quoted_apart(&mut self, last: usize) -> Result<(), ReadError> {
        let lines = std::mem::take(&mut self.quoted);
        self.read_again(last + 1 - lines.len(), &lines, Self::read_unless_large)
    }
}
