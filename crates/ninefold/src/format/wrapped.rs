//! A puzzle that an editor or a mail program has wrapped over several lines of one width.

use super::characters::{is_cell, is_digit, quoted_cells};
use super::line;
use super::sides::{LARGE, large_side};
use super::signs::Sign;

const CELLS: usize = 81;
/// Anything narrower may be a row of a grid.
const NARROWEST: usize = 13;

/// Lines of cells that are kept back, because together they may be one puzzle.
#[derive(Debug, Default)]
pub(super) struct Wrapped {
    first_line: usize,
    pieces: Vec<String>,
}

impl Wrapped {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Keeps the line if it starts such a puzzle, or goes on with the one that is started.
    pub fn push(&mut self, line: usize, text: &str) -> bool {
        let text = if text.starts_with("{\"") { text } else { quoted_cells(text).unwrap_or(text) };
        let cells = text.trim();
        let first = self.pieces.first().map_or(cells, |first| first.trim());
        let total = if is_large(first) { LARGE.end().pow(2) } else { CELLS };
        let fits = match self.pieces.first().map(|first| first.trim().len()) {
            None => (NARROWEST..total).contains(&cells.len()),
            // A lone digit is as likely to be the number of the next puzzle.
            Some(_) if cells.len() == 1 && cells.contains(is_digit) => false,
            // A large puzzle has one of several sizes, so any shorter piece may be its last.
            Some(width) if is_large(first) => {
                self.length().is_multiple_of(width)
                    && (1..=width.min(total - self.length())).contains(&cells.len())
            }
            Some(width) => cells.len() == width.min(CELLS - width * self.pieces.len()),
        };
        let is_piece = fits
            && cells
                .chars()
                .all(|it| is_cell(it) || is_large(first) && Sign::from_char(it).is_some())
            && !(self.is_empty() && line::read(cells).is_none_or(|draft| draft.is_ok()));
        if is_piece {
            self.first_line = line - self.pieces.len();
            self.pieces.push(text.to_owned());
        }
        is_piece
    }

    fn length(&self) -> usize {
        self.pieces.iter().map(|piece| piece.trim().len()).sum()
    }

    fn joined(&self) -> String {
        self.pieces.iter().map(|piece| piece.trim()).collect()
    }

    pub fn is_whole(&self) -> bool {
        match self.pieces.first() {
            Some(first) if is_large(first.trim()) => {
                large_side(self.length()).is_some()
                    && matches!(line::read(&self.joined()), Some(Ok(_)))
            }
            _ => self.length() == CELLS,
        }
    }

    /// The lines to read, with their numbers: one if the pieces make a puzzle, or else each alone.
    pub fn take(&mut self) -> Vec<(usize, String)> {
        let whole = self.is_whole().then(|| self.joined());
        let Self { first_line, pieces } = std::mem::take(self);
        if let Some(whole) = whole {
            return vec![(first_line, whole)];
        }
        (first_line..).zip(pieces).collect()
    }
}

/// Whether a first piece has the letters of a grid above 9×9.
fn is_large(piece: &str) -> bool {
    !piece.chars().all(is_cell)
}
