//! Runs of lines that hold 81 digits and dots and nothing else. They skip the parser.

use std::ops::Range;
use std::sync::Arc;

use ninefold::internal::are_digits_and_dots;

#[derive(Clone, Debug)]
pub struct PlainLines {
    pub source: Arc<str>,
    pub first_line: usize,
    /// The length of a line with its ending.
    pub stride: usize,
    chunk: Arc<[u8]>,
    range: Range<usize>,
}

impl PlainLines {
    /// The longest that the start of a plain line can be without showing its end.
    pub const LONGEST_START: usize = 82;

    /// The run that starts at `start`, if one does. `number` is told its count of lines, and gives
    /// the number of the first.
    pub fn find(
        source: &Arc<str>,
        chunk: &Arc<[u8]>,
        start: usize,
        number: impl FnOnce(usize) -> usize,
    ) -> Option<Self> {
        let text = &chunk[start..];
        let is_crlf = text.get(81) == Some(&b'\r');
        let stride = if is_crlf { 83 } else { 82 };
        let is_plain = |line: &&[u8]| {
            are_digits_and_dots(&line[..81])
                && line[stride - 1] == b'\n'
                && (!is_crlf || line[81] == b'\r')
        };
        let count = text.chunks_exact(stride).take_while(is_plain).count();
        (count > 0).then(|| Self {
            source: Arc::clone(source),
            first_line: number(count),
            stride,
            chunk: Arc::clone(chunk),
            range: start..start + count * stride,
        })
    }

    pub fn text(&self) -> &[u8] {
        &self.chunk[self.range.clone()]
    }

    pub fn count(&self) -> usize {
        self.range.len() / self.stride
    }

    /// Keeps the first `count` lines, and returns the rest if there are any.
    pub fn split_off(&mut self, count: usize) -> Option<Self> {
        let middle = self.range.start + count * self.stride;
        let rest = (middle < self.range.end).then(|| Self {
            first_line: self.first_line + count,
            range: middle..self.range.end,
            ..self.clone()
        })?;
        self.range.end = middle;
        Some(rest)
    }
}
