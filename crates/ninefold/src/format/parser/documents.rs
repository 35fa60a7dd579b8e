//! JSON and XML, which are gathered whole before they are read.

use super::{Document, Parser};
use crate::format::json_text::{self, JsonText};
use crate::format::{ReadError, Record, json, opensudoku};

impl Parser {
    /// Reads a line, and returns the part of it that must be read again.
    pub(super) fn read_text<'a>(&mut self, text: &'a str) -> Result<Option<&'a str>, ReadError> {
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

    pub(super) fn close_document(&mut self) -> Result<(), ReadError> {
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
}
