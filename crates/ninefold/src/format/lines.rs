//! Bytes to lines of text: encodings, line endings, and telling text from junk.
//!
//! `encoding_rs` would bring the tables of every other encoding, a fifth of the browser's download.

use std::borrow::Cow;

use super::ReadError;

const ZIP: &[u8] = b"PK\x03\x04";

/// Turns the input into UTF-8, or leaves it alone if it is not UTF-16.
#[derive(Default)]
pub(super) enum Transcoder {
    #[default]
    Start,
    /// Too few bytes have come to recognise the encoding.
    Waiting(Vec<u8>),
    Bytes,
    Utf16(Utf16),
}

pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has not come yet.
    rest: Vec<u8>,
}

impl Utf16 {
    fn decode(&mut self, bytes: &[u8], last: bool) -> String {
        self.rest.extend_from_slice(bytes);
        let mut units: Vec<u16> = self.rest.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|unit| !last && matches!(unit, 0xd800..0xdc00));
        self.rest.drain(..units.len() * 2);
        let mut text = String::from_utf16_lossy(&units);
        if last && self.rest.pop().is_some() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

impl Transcoder {
    pub fn passes_bytes_through(&self) -> bool {
        matches!(self, Self::Start | Self::Bytes)
    }

    pub fn transcode<'a>(&mut self, bytes: &'a [u8], last: bool) -> Cow<'a, [u8]> {
        match self {
            Self::Bytes => Cow::Borrowed(bytes),
            Self::Utf16(decoder) => Cow::Owned(decoder.decode(bytes, last).into_bytes()),
            Self::Waiting(start) => {
                let start = [start.as_slice(), bytes].concat();
                *self = Self::Start;
                Cow::Owned(self.transcode(&start, last).into_owned())
            }
            Self::Start if bytes.len() < 4 && !last => {
                *self = Self::Waiting(bytes.to_vec());
                Cow::Borrowed(&[])
            }
            Self::Start => {
                let utf16 = |unit| Self::Utf16(Utf16 { unit, rest: Vec::new() });
                let mark;
                (*self, mark) = match bytes {
                    [0xef, 0xbb, 0xbf, ..] => (Self::Bytes, 3),
                    [0xff, 0xfe, ..] => (utf16(u16::from_le_bytes), 2),
                    [0xfe, 0xff, ..] => (utf16(u16::from_be_bytes), 2),
                    [1..=127, 0, 1..=127, 0, ..] => (utf16(u16::from_le_bytes), 0),
                    [0, 1..=127, 0, 1..=127, ..] => (utf16(u16::from_be_bytes), 0),
                    _ => (Self::Bytes, 0),
                };
                self.transcode(&bytes[mark..], last)
            }
        }
    }
}

/// A line's text: UTF-8 if it is valid as that, otherwise Latin-1.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => line.iter().map(|&byte| windows_1252(byte)).collect(),
    }
}

/// Latin-1 as Windows writes it, with punctuation in place of most control codes from 0x80.
fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(0x80).and_then(|offset| FROM_0X80.chars().nth(offset.into()));
    special.unwrap_or(byte.into())
}

/// Refuses the start of an input unless it is text. A stray control character is let through.
pub(super) fn check_is_text(start: &[u8]) -> Result<(), ReadError> {
    if start.starts_with(ZIP) {
        return Err(ReadError::Unsupported(if is_hodoku_save(start) {
            "this is a HoDoKu .hsol file, which is not read; copy the puzzle from HoDoKu as text"
        } else {
            "this is a workbook or another zip archive, which only the ninefold command reads; \
            save the sheet as CSV, or paste its cells"
        }));
    }
    let sample = &start[..start.len().min(1024)];
    let is_junk = |byte: &&u8| matches!(byte, 0..=6 | 0x0e..=0x1a | 0x1c..=0x1f);
    let junk = sample.iter().filter(is_junk).count();
    if junk >= 4 && junk * 20 > sample.len() { Err(ReadError::Binary) } else { Ok(()) }
}

/// Whether an input starts as an `.hsol` does: a zip archive whose first file has this name.
pub fn is_hodoku_save(start: &[u8]) -> bool {
    start.starts_with(ZIP) && start.get(30..).is_some_and(|name| name.starts_with(b"SudokuData"))
}

/// Turns offsets in a text, asked for in rising order, into line numbers.
#[derive(Debug)]
pub(super) struct LineCounter {
    offset: usize,
    line: usize,
}

impl LineCounter {
    pub fn new(first_line: usize) -> Self {
        Self { offset: 0, line: first_line }
    }

    pub fn line_at(&mut self, text: &str, offset: usize) -> usize {
        if let Some(passed) = text.as_bytes().get(self.offset..offset) {
            self.line += memchr::memchr_iter(b'\n', passed).count();
            self.offset = offset;
        }
        self.line
    }
}
