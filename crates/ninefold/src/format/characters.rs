//! What single characters mean in a puzzle's text.

use std::borrow::Cow;

#[inline]
pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '?')
}

pub(super) fn is_digit(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_digit(symbol) || is_blank(symbol)
}

pub(super) fn cells_in(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte.into())).count()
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

/// The one string of cells in a line of code, such as `+ "53..7....\n"`.
pub(super) fn quoted_cells(text: &str) -> Option<&str> {
    (text.ends_with('\\') || memchr::memchr3(b'"', b'\'', b'`', text.as_bytes()).is_some())
        .then_some(())?;
    let pieces = text
        .split(['"', '\'', '`'])
        .map(|piece| piece.trim_end_matches('\\').trim_end_matches("\\n"));
    let is_cells = |piece: &&str| {
        cells_in(piece) >= 6
            && piece.chars().all(|symbol| is_cell(symbol) || " |+".contains(symbol))
    };
    let (cells, code): (Vec<&str>, Vec<&str>) = pieces.partition(is_cells);
    let is_all_code = code.iter().all(|code| code.matches(is_digit).count() <= 2);
    cells.first().copied().filter(|_| cells.len() == 1 && code.len() <= 4 && is_all_code)
}
