//! Bytes to lines of text: encodings, line endings, and telling text from junk.

use std::borrow::Cow;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// Turns the input into UTF-8, or leaves it alone if it is not UTF-16.
#[derive(Default)]
pub(super) enum Transcoder {
    #[default]
    Start,
    /// Too few bytes have come to recognise the encoding.
    Waiting(Vec<u8>),
    Bytes,
    Utf16(Box<Decoder>),
}

impl Transcoder {
    pub fn passes_bytes_through(&self) -> bool {
        matches!(self, Self::Start | Self::Bytes)
    }

    pub fn transcode<'a>(&mut self, bytes: &'a [u8], last: bool) -> Cow<'a, [u8]> {
        match self {
            Self::Bytes => Cow::Borrowed(bytes),
            Self::Utf16(decoder) => {
                let mut text = String::with_capacity(bytes.len() * 2 + 16);
                // The capacity covers the worst case, so all of the input is taken.
                let _ = decoder.decode_to_string(bytes, &mut text, last);
                Cow::Owned(text.into_bytes())
            }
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
                let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
                    [1..=127, 0, 1..=127, 0, ..] => (UTF_16LE, 0),
                    [0, 1..=127, 0, 1..=127, ..] => (UTF_16BE, 0),
                    _ => (UTF_8, 0),
                });
                *self = if encoding == UTF_8 {
                    Self::Bytes
                } else {
                    Self::Utf16(Box::new(encoding.new_decoder_without_bom_handling()))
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
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}

/// Refuses the start of an input unless it is text. A stray control character is let through.
pub(super) fn check_is_text(start: &[u8]) -> Result<(), ReadError> {
    let sample = &start[..start.len().min(1024)];
    let is_junk = |byte: &&u8| matches!(byte, 0..=6 | 0x0e..=0x1a | 0x1c..=0x1f);
    let junk = sample.iter().filter(is_junk).count();
    if junk >= 4 && junk * 20 > sample.len() { Err(ReadError::Binary) } else { Ok(()) }
}
