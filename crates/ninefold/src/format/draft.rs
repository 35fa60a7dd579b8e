//! A record as its notation wrote it, before any check.

use super::ReadOptions;
use super::symbols::{NO_CANDIDATES, is_blank, quote};
use crate::grid::{
    CELLS, Candidate, Candidates, Cell, Digit, DigitSet, Layout, Position, Puzzle, Rules,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Blank,
    Given(Digit),
    Entered(Digit),
    Marks(DigitSet),
}

impl Entry {
    pub fn from_char(symbol: char) -> Option<Self> {
        Digit::from_char(symbol).map(Self::Given).or(is_blank(symbol).then_some(Self::Blank))
    }

    /// A group of a pencil-mark grid, such as `278`, `*19#` or `u5`.
    pub fn from_group(group: &str) -> Result<Self, String> {
        let not_candidates = || format!("{} is not a list of candidates", quote(group));
        if group == NO_CANDIDATES {
            return Ok(Self::Marks(DigitSet::EMPTY));
        }
        let mut digits = DigitSet::EMPTY;
        for symbol in group.chars().filter(char::is_ascii_digit) {
            let digit = Digit::from_char(symbol).filter(|&digit| !digits.contains(digit));
            digits |= digit.ok_or_else(not_candidates)?;
        }
        match digits.single() {
            Some(digit) if group.starts_with('u') && group.len() == 2 => Ok(Self::Entered(digit)),
            _ if digits.is_empty() => Err(not_candidates()),
            _ => Ok(Self::Marks(digits)),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    /// One for each cell, in reading order.
    pub entries: Vec<Entry>,
    pub rules: Rules,
    pub regions: Option<String>,
    pub title: Option<String>,
    pub entered: Vec<Candidate>,
    pub removed: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub(super) struct Content {
    pub puzzle: Puzzle,
    pub progress: Option<Box<Position>>,
}

impl Draft {
    pub fn new(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    pub fn size(&self) -> usize {
        self.entries.len().isqrt()
    }

    pub fn cell(&self, offset: usize) -> Cell {
        let size = self.size().max(1);
        Cell::at(offset / size, offset % size)
    }

    pub fn finish(mut self, options: ReadOptions) -> Result<Content, String> {
        let layout = self.layout(options)?;
        let mut marks: Option<[DigitSet; CELLS]> = None;
        let mut givens = Vec::with_capacity(self.entries.len());
        for (cell, &entry) in layout.cells().iter().zip(&self.entries) {
            match entry {
                Entry::Blank => {}
                Entry::Given(digit) => givens.push(Candidate::new(cell, digit)),
                Entry::Entered(digit) => self.entered.push(Candidate::new(cell, digit)),
                Entry::Marks(digits) if digits.is_subset(layout.digits()) => {
                    marks.get_or_insert([layout.digits(); CELLS])[cell.index()] = digits;
                }
                Entry::Marks(digits) => {
                    let size = layout.size();
                    return Err(format!(
                        "{cell} lists {digits}, too high for a {size}×{size} grid"
                    ));
                }
            }
        }
        let Some(mut marks) = marks else {
            let puzzle = Puzzle::new(layout, givens).map_err(|error| error.to_string())?;
            return self.with_progress(puzzle);
        };

        for filled in givens.iter().chain(&self.entered) {
            marks[filled.cell.index()] = DigitSet::EMPTY;
        }
        givens.extend(layout.cells().iter().filter_map(|cell| {
            let digit = marks[cell.index()].single()?;
            let listed = layout.peers(cell).iter().any(|peer| marks[peer.index()].contains(digit));
            (!listed).then_some(Candidate::new(cell, digit))
        }));
        let puzzle = Puzzle::new(layout.clone(), givens).map_err(|error| error.to_string())?;
        if self.entered.is_empty() {
            return self.with_progress(puzzle.with_marks(|cell| marks[cell.index()]));
        }
        // Entered digits show that this is a game under way, so the marks are progress.
        for cell in layout.cells() - puzzle.givens() {
            self.removed.extend(Candidates::of(cell, layout.digits() - marks[cell.index()]).iter());
        }
        self.with_progress(puzzle)
    }

    fn layout(&self, options: ReadOptions) -> Result<Layout, String> {
        let count = self.entries.len();
        let expected = options.size.or(Layout::size_with_cells(count)).unwrap_or(9);
        if count != expected.saturating_mul(expected) {
            let cells = expected.saturating_mul(expected);
            return Err(format!("the puzzle has {count} cells, expected {cells}"));
        }
        let rules = self.rules.and(options.rules);
        match &self.regions {
            Some(letters) if letters.chars().count() != count => {
                let letters = letters.chars().count();
                return Err(format!("the jigsaw has {letters} region letters, expected {count}"));
            }
            Some(letters) => Layout::jigsaw(letters, rules),
            None => Layout::new(expected, rules),
        }
        .map_err(|error| error.to_string())
    }

    fn with_progress(self, puzzle: Puzzle) -> Result<Content, String> {
        if self.entered.is_empty() && self.removed.is_empty() {
            return Ok(Content { puzzle, progress: None });
        }
        let mut latest = [None; CELLS];
        for entry in self.entered {
            latest[entry.cell.index()] = Some(entry);
        }
        let mut position = Position::from(puzzle.clone());
        for entry @ Candidate { cell, digit } in latest.into_iter().flatten() {
            match puzzle.given(cell) {
                Some(given) if given == digit => {}
                Some(given) => {
                    return Err(format!("{digit} is entered over the given {given} in {cell}"));
                }
                None if position.place(entry) => {}
                None => return Err(format!("the entry {entry} does not fit the grid")),
            }
        }
        self.removed.into_iter().for_each(|candidate| position.eliminate(candidate));
        Ok(Content { puzzle, progress: Some(Box::new(position)) })
    }
}
