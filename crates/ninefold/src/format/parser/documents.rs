//! Literals and XML, which are gathered whole before they are read.

use super::text::is_code_comment;
use super::{Document, Parser, Ready};
use crate::format::ReadError;
use crate::format::heading::Heading;
use crate::format::literal::{Literal, State, Walk};
use crate::format::opensudoku::{self, Games};
use crate::format::record::Found;

/// A document with this many damaged records is not a puzzle file, and is read no further.
const MOST_DAMAGED: usize = 10_000;

/// The records of a whole document. They are made one at a time, since they outweigh its text.
pub(super) struct Contents {
    source: Source,
    heading: Heading,
    damaged: usize,
}

enum Source {
    Literal(Walk),
    Xml(Games),
}

impl Iterator for Contents {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let mut found = match &mut self.source {
            _ if self.damaged > MOST_DAMAGED => None,
            Source::Literal(walk) => walk.next(),
            Source::Xml(games) => games.next(),
        }?;
        found.draft = match self.damaged {
            MOST_DAMAGED => Err(format!(
                "after {MOST_DAMAGED} damaged records, the rest of the list is not read"
            )),
            _ => self.heading.rule(found.draft),
        };
        self.damaged += usize::from(found.draft.is_err());
        Some(found)
    }
}

impl Parser {
    pub(super) fn read_text(&mut self, text: &str) -> Result<(), ReadError> {
        let is_closed = match &mut self.document {
            Some(Document::Literal(literal)) if literal.is_interrupted_by(self.line, text) => {
                self.close_document()?;
                return self.read_text(text);
            }
            Some(Document::Literal(literal)) => match literal.push(text)? {
                State::NoData => {
                    (self.document, self.has_prose) = (None, true);
                    return self.read_text(text);
                }
                state => state == State::Closed,
            },
            Some(Document::Xml { text: xml, .. }) => {
                xml.extend([text, "\n"]);
                text.contains("</opensudoku>")
            }
            None if self.is_in_document || is_code_comment(text) => {
                self.read_plain_text(text);
                false
            }
            None if opensudoku::starts_document(text.trim_start()) => {
                self.close_grid();
                self.document = Some(Document::Xml { first_line: self.line, text: String::new() });
                return self.read_text(text.trim_start());
            }
            None => {
                let literal = Literal::start(self.line, text, !self.has_prose)?;
                let is_in_table = || self.header.as_ref().is_some_and(|header| header.fits(text));
                let Some(literal) = literal.filter(|_| !is_in_table()) else {
                    if text.len() > crate::format::MAX_LINE {
                        return Err(ReadError::LineTooLong(self.line));
                    }
                    self.read_plain_text(text);
                    return Ok(());
                };
                self.close_grid();
                let is_closed = literal.is_closed();
                self.document = Some(Document::Literal(literal));
                is_closed
            }
        };
        if is_closed { self.close_document() } else { Ok(()) }
    }

    pub(super) fn close_document(&mut self) -> Result<(), ReadError> {
        let source = match self.document.take() {
            Some(Document::Literal(literal)) if literal.is_data() => {
                Source::Literal(Walk::new(literal))
            }
            Some(Document::Xml { first_line, text }) => Source::Xml(Games::new(text, first_line)?),
            _ => return Ok(()),
        };
        let heading = std::mem::take(&mut self.heading);
        self.ready.push_back(Ready::Document(Box::new(Contents { source, heading, damaged: 0 })));
        Ok(())
    }
}
