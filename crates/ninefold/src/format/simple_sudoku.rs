//! Simple Sudoku's `.ss`: a ruled grid, then a line for each move.

use super::draft::Draft;
use super::line;
use crate::grid::{Candidate, Digit, Position};
use crate::words::quote;

/// Whether a line has the shape of `Innd` or `Ennddd`.
pub(super) fn is_move(text: &str) -> bool {
    let digits = text.strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=5).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Applies a line for which [`is_move`] holds.
pub(super) fn apply_move(draft: &mut Draft, text: &str) -> Result<(), String> {
    let offset = text[1..3].parse().ok().filter(|offset| *offset < draft.entries.len());
    let cell = draft.cell(offset.ok_or_else(|| format!("the move {} names no cell", quote(text)))?);
    let candidates =
        text[3..].chars().filter_map(Digit::from_char).map(|digit| Candidate::new(cell, digit));
    if text.starts_with('E') {
        draft.removed.extend(candidates);
    } else if text.len() == 4 {
        draft.entered.retain(|entry| entry.cell != cell);
        draft.entered.extend(candidates);
    } else {
        return Err(format!("the move {} does not place one digit", quote(text)));
    }
    Ok(())
}

pub(super) fn write(position: &Position) -> String {
    let cells = line::cells(position.puzzle(), '.');
    let mut text = String::new();
    for (row, start) in (0..81).step_by(9).enumerate() {
        if row == 3 || row == 6 {
            text += "-----------\n";
        }
        let [a, b, c] = [0, 3, 6].map(|col| &cells[start + col..start + col + 3]);
        text += &format!("{a}|{b}|{c}\n");
    }
    let mut moves = String::new();
    for Candidate { cell, digit } in position.entries() {
        moves += &format!("I{:02}{digit}\n", cell.index());
    }
    for Candidate { cell, digit } in position.eliminations().sorted() {
        moves += &format!("E{:02}00{digit}\n", cell.index());
    }
    // HoDoKu reads the grid up to a blank line.
    if moves.is_empty() { text } else { text + "\n" + &moves }
}
