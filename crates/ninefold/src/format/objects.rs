//! Cuts a stream into its JSON objects: one a line, spread over lines, or in one list. A damaged
//! one costs only itself.

use super::MAX_DOCUMENT;
use super::lines::{Transcoder, decode};

/// The text of one object, or of a line that is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Where it starts, from 1.
    pub line: usize,
    /// Its JSON.
    pub text: String,
}

/// Is fed bytes, and gives the objects that they complete.
#[derive(Default)]
pub struct Objects {
    transcoder: Transcoder,
    lines_ended: usize,
    /// The unfinished object, with the number of lines before it.
    open: Vec<u8>,
    lines_before: usize,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Objects {
    /// No bytes end the input.
    ///
    /// # Errors
    /// An object is longer than a document may be.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Object>, String> {
        let mut found = Vec::new();
        for &byte in self.transcoder.transcode(bytes, bytes.is_empty()).iter() {
            if byte == b'{' && self.is_cut_short() {
                found.extend(self.close());
            }
            if self.take(byte) {
                found.extend(self.close());
            }
        }
        found.extend(bytes.is_empty().then(|| self.close()).flatten());
        match self.open.len() {
            ..=MAX_DOCUMENT => Ok(found),
            _ => Err(format!(
                "line {}: an object is longer than {} MiB",
                self.lines_before + 1,
                MAX_DOCUMENT >> 20
            )),
        }
    }

    /// Whether a line has ended in a place where no object can follow.
    fn is_cut_short(&self) -> bool {
        self.open.last() == Some(&b'\n')
            && !matches!(self.open.trim_ascii_end().last(), Some(b'[' | b',' | b':'))
    }

    /// Tells whether the byte ends an object.
    fn take(&mut self, byte: u8) -> bool {
        if self.open.is_empty() {
            self.lines_before = self.lines_ended;
        }
        self.lines_ended += usize::from(byte == b'\n');
        let is_between = byte.is_ascii_whitespace() || "[,]\u{feff}".as_bytes().contains(&byte);
        if self.open.is_empty() && is_between {
            return false;
        }
        self.open.push(byte);
        match byte {
            b'\n' => return self.is_in_string || self.depth == 0,
            _ if self.open[0] != b'{' => {}
            _ if self.is_escaped => self.is_escaped = false,
            b'"' => self.is_in_string = !self.is_in_string,
            _ if self.is_in_string => self.is_escaped = byte == b'\\',
            b'{' => self.depth += 1,
            b'}' => {
                self.depth -= 1;
                return self.depth == 0;
            }
            _ => {}
        }
        false
    }

    fn close(&mut self) -> Option<Object> {
        (self.depth, self.is_in_string, self.is_escaped) = (0, false, false);
        let bytes = Some(std::mem::take(&mut self.open)).filter(|bytes| !bytes.is_empty())?;
        Some(Object { line: self.lines_before + 1, text: decode(&bytes).into_owned() })
    }
}

impl std::fmt::Debug for Objects {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Objects").finish_non_exhaustive()
    }
}
