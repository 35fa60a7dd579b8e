//! What single characters mean in a puzzle's text.

use std::borrow::Cow;

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '*' | 'x' | 'X' | '-')
}

pub(super) fn is_digit(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_digit(symbol) || is_blank(symbol)
}

/// Stands for a cell with no candidate left, where candidates are listed.
pub(super) const NO_CANDIDATES: &str = "()";

/// Respells full-width forms, typographic look-alikes and box drawing in ASCII.
pub(super) fn to_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut ascii = String::with_capacity(text.len());
    for symbol in text.chars() {
        let respelled = match symbol {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => continue,
            // Word processors turn three dots into one character.
            '…' => {
                ascii.push_str("..");
                '.'
            }
            '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
            '・' | '·' | '･' | '•' | '∙' | '⋅' | '□' => '.',
            '−' | '–' | '—' | '‐' | '‑' => '-',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
            '─' | '━' | '═' | '┄' | '┈' | '╌' => '=',
            '\u{2500}'..='\u{257f}' => '+',
            _ if symbol.is_whitespace() && symbol != '\t' => ' ',
            _ => symbol,
        };
        ascii.push(respelled);
    }
    Cow::Owned(ascii)
}

/// `text` without the characters that could steer a terminal or reorder what it shows.
/// Tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_to_show = |symbol: char| {
        (symbol.is_control() && symbol != '\t')
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    if text.contains(unsafe_to_show) {
        Cow::Owned(text.replace(unsafe_to_show, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// A short, quoted piece of the input, for a message.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let start: String = text.chars().take(SHOWN).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{rest}\"", printable(&start))
}

/// "1 step", "8 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
