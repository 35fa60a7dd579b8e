//! Cuts a stream into its JSON objects: one a line, spread over lines, or in one list. A damaged
//! one costs only itself.

use serde::de::IgnoredAny;

use super::lines::{Transcoder, decode};

const MARKDOWN_FENCE: &str = "```";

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
    /// The hardest setters' puzzles have answers of half as many bytes.
    pub const LONGEST: usize = 256 << 20;

    pub(crate) fn too_long() -> String {
        format!("an object is longer than {} MiB", Self::LONGEST >> 20)
    }

    /// No bytes end the input.
    ///
    /// # Errors
    /// An object is too long.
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
        found.extend(bytes.is_empty().then(|| self.close()).into_iter().flatten());
        match self.open.len() {
            ..=Self::LONGEST => Ok(found),
            _ => Err(format!("line {}: {}", self.lines_before + 1, Self::too_long())),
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
            // A list's entry may be no object, as where a model gave no answer.
            b',' if self.open == b"null," => return true,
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

    fn close(&mut self) -> Vec<Object> {
        (self.depth, self.is_in_string, self.is_escaped) = (0, false, false);
        let text = decode(&std::mem::take(&mut self.open)).into_owned();
        let mut line = self.lines_before + 1;
        if text.is_empty() || text.starts_with(MARKDOWN_FENCE) {
            return Vec::new();
        } else if !text.contains("\n{") || serde_json::from_str::<IgnoredAny>(&text).is_ok() {
            return vec![Object { line, text }];
        }
        // A line that was cut where an object could follow has taken in the next.
        let starts = text.match_indices("\n{").map(|(end, _)| end + 1).chain([text.len()]);
        let piece = |from: &mut usize, to| {
            let text = text[std::mem::replace(from, to)..to].to_owned();
            let next = line + text.matches('\n').count();
            Some(Object { line: std::mem::replace(&mut line, next), text })
        };
        starts.scan(0, piece).collect()
    }
}

impl std::fmt::Debug for Objects {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Objects").finish_non_exhaustive()
    }
}
