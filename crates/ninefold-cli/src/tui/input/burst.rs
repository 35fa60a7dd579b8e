//! Keys that come faster than anyone types. Windows, and terminals without bracketed paste, send
//! pasted text that way; but so do scripts and slow connections with ordinary play.

use std::cmp::Ordering;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ninefold::Layout;

/// The cells of the smallest grid.
const FEWEST_CELLS: usize = 16;

/// How long to wait for a burst's next key. One typed key is hardly held up.
pub fn patience(keys: usize) -> Duration {
    Duration::from_millis(if keys < 8 { 5 } else { 50 })
}

/// The character that a key stands for in pasted text.
pub fn symbol(key: &KeyEvent) -> Option<char> {
    // Control with Alt is AltGr.
    match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Some('\n'),
        (KeyCode::Tab, _) => Some('\t'),
        (KeyCode::Char(symbol), false) => Some(symbol),
        _ => None,
    }
}

/// Whether the text is one line that the editor's keys would type as it stands.
pub fn is_cells(text: &str) -> bool {
    text.trim_end().chars().all(|symbol| is_cell(symbol) || symbol == ' ')
}

/// Whether the text makes no sense as play: it has a sign that is no key, as paths, links and JSON
/// do, or a grid's worth of cells in one run or in rows, or is prose.
pub fn is_pasted(text: &str) -> bool {
    let is_key = |symbol: char| {
        symbol.is_ascii_alphabetic() || is_cell(symbol) || " \t\n?[]<>".contains(symbol)
    };
    let is_grid = |text: &str| text.matches(is_cell).count() >= FEWEST_CELLS;
    text.chars().count() >= 4 && !text.chars().all(is_key)
        || text.split(|symbol| !is_cell(symbol) && symbol != ' ').any(is_grid)
        // A spreadsheet leaves its blanks empty, between tabs.
        || text.lines().count() >= 4 && is_grid(&text.replace('\t', "."))
        // Other symbols of a large grid are keys, and only its blanks give it away.
        || text.matches('.').count() >= FEWEST_CELLS
        || is_prose(text)
}

/// Nobody plays three words apart by spaces in one instant.
fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(|it| it.is_ascii_alphabetic());
    text.split(' ').filter(is_word).count() >= 3
}

/// How the number of the text's cells compares with a grid's.
pub fn compare(text: &str, layout: &Layout) -> Ordering {
    text.matches(is_cell).count().cmp(&layout.cells().len())
}

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || "._*xABCDEFG".contains(symbol)
}
