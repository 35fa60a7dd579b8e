//! SudoCue's and SadMan's `.sdk`: lettered headers, and sections for a game's progress.

use super::characters::NO_CANDIDATES;
use super::draft::Draft;
use super::entry::Entry;
use super::line;
use crate::grid::{Cell, Digit, DigitSet, Position};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    /// Holds the number of its rows read so far.
    PencilMarks(usize),
    Colours,
}

impl Section {
    pub fn read(text: &str) -> Option<Self> {
        match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks(0)),
            "colours" | "colors" => Some(Self::Colours),
            _ => None,
        }
    }
}

/// The title that a `#` line gives: the description header, or a plain comment.
pub(super) fn title(comment: &str) -> Option<&str> {
    match comment.chars().next() {
        Some('D') => Some(&comment[1..]),
        Some('A' | 'B' | 'C' | 'H' | 'L' | 'N' | 'S' | 'U') => None,
        _ => Some(comment),
    }
    .map(str::trim)
    .filter(|title| !title.is_empty())
}

pub(super) fn apply_state(draft: &mut Draft, state: &[Entry]) -> Result<(), String> {
    if state.len() != draft.entries.len() {
        return Err("the [State] grid is not the size of the puzzle".to_owned());
    }
    draft.add_progress(0, state);
    Ok(())
}

/// Applies one row of marks. A cell without any has not been marked, so it loses nothing.
pub(super) fn apply_marks(draft: &mut Draft, row: usize, text: &str) -> Result<(), String> {
    let size = draft.size();
    let groups: Vec<&str> = text.split(',').map(str::trim).collect();
    if groups.len() != size || row >= size {
        return Err(format!(
            "the pencil marks have {}, expected {size}",
            if row < size { counted(groups.len(), "cell") } else { counted(row + 1, "row") }
        ));
    }
    let entry =
        |group: &str| if group.is_empty() { Ok(Entry::Blank) } else { Entry::from_group(group) };
    draft.add_progress(row * size, &groups.into_iter().map(entry).collect::<Result<Vec<_>, _>>()?);
    Ok(())
}

pub(super) fn write(position: &Position, title: &str) -> String {
    let rows = |cells: String| -> String {
        cells
            .as_bytes()
            .chunks(9)
            .map(|row| format!("{}\n", String::from_utf8_lossy(row)))
            .collect()
    };
    let header = if title.is_empty() { String::new() } else { format!("#D{title}\n") };
    let puzzle = rows(line::cells(position.puzzle(), '.'));
    let eliminated = position.eliminations().cells();
    if position.entries().next().is_none() && eliminated.is_empty() {
        return header + &puzzle;
    }
    let cells: Vec<Cell> = position.layout().cells().iter().collect();
    let state =
        rows(cells.iter().map(|&cell| position.digit(cell).map_or('.', Digit::to_char)).collect());
    let group = |&cell: &Cell| match position.candidates(cell) {
        DigitSet::EMPTY if eliminated.contains(cell) => NO_CANDIDATES.to_owned(),
        digits => digits.to_string(),
    };
    let marks: String = cells
        .chunks(9)
        .map(|row| row.iter().map(group).collect::<Vec<_>>().join(",") + "\n")
        .collect();
    format!("{header}[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n{marks}")
}
