//! Writes a puzzle on one line.

use std::fmt;

use super::{is_small_sukaku, may_be_a_ruler};
use crate::constraint::notation;
use crate::format::sides::LARGE;
use crate::format::{Symbols, signs};
use crate::grid::{Digit, DigitSet, Layout, Position, Puzzle, Rules};

/// A puzzle's cells in reading order. Where zeros could be taken for digits, its blanks are dots.
pub fn cells(puzzle: &Puzzle, blank: char) -> String {
    let layout = puzzle.layout();
    let symbol = |cell| puzzle.given(cell).map_or(blank, Digit::to_char);
    let text: String = layout.cells().iter().map(symbol).collect();
    let is_unclear = blank == '0'
        && LARGE.contains(&layout.size())
        && signs::of_run(&text).is_some_and(|signs| Symbols::of(&signs).is_err());
    if is_unclear { text.replace('0', ".") } else { text }
}

/// A position's candidates, with a slot for each digit in each cell.
pub fn sukaku(position: &Position) -> String {
    let layout = position.layout();
    let slots = |cell| {
        let listed = position.digit(cell).map_or(position.candidates(cell), DigitSet::from);
        layout
            .digits()
            .iter()
            .map(move |digit| if listed.contains(digit) { digit.to_char() } else { '.' })
    };
    layout.cells().iter().flat_map(slots).collect()
}

/// The side, if `cells` alone would be read as something else.
pub fn needed_size(cells: &str, layout: &Layout) -> Option<usize> {
    let is_plain = layout.rules() == Rules::CLASSIC;
    Some(layout.size()).filter(|&size| {
        size == 8 && is_small_sukaku(cells) || is_plain && may_be_a_ruler(cells, size)
    })
}

/// The line of these `cells`: after them come a variant's regions and rules.
pub fn with_rules(cells: String, layout: &Layout) -> String {
    let mut suffix =
        layout.region_letters().map(|letters| format!(" {letters}")).unwrap_or_default();
    suffix.extend(needed_size(&cells, layout).map(|size| format!(" size={size}")));
    let others = layout.rules().without_map();
    if others != Rules::CLASSIC {
        suffix += &format!(" rules={others}");
    }
    cells + &suffix + &constraints(layout)
}

/// Each kind of constraint that has a place, after a space.
pub fn constraints(layout: &Layout) -> String {
    notation::write(layout.constraints()).map(|(kind, all)| format!(" {kind}={all}")).collect()
}

impl fmt::Display for Puzzle {
    /// One line that reads back to this puzzle: its cells with `.` for blanks, then a variant's
    /// rules. A pencil-mark puzzle is written as a sukaku.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = if self.has_marks() { sukaku(&self.clone().into()) } else { cells(self, '.') };
        f.write_str(&with_rules(cells, self.layout()))
    }
}
