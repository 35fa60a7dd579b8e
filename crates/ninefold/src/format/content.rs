//! Checks a draft, and makes its puzzle.

use super::draft::Draft;
use super::entry::Entry;
use super::sides::large_side;
use super::{ReadOptions, Symbols, fields, placed};
use crate::constraint::{Constraint, ConstraintKind};
use crate::grid::{
    CELLS, Candidate, Candidates, DigitSet, Layout, Position, Puzzle, Rules, Solution,
};
use crate::words::quote;

const UNCLEAR_ZEROS: &str = "it is unclear whether 0 is a blank or a digit; \
    say which with --symbols 1-G, A-P or 0-F, or with symbols=0-F beside the puzzle";
const UNCLEAR_VALUES: &str = "the digits start at 0, but constraints count them from 1; \
    if these do so too, say --symbols 0-F";

#[derive(Clone, Debug)]
pub(super) struct Content {
    pub puzzle: Puzzle,
    pub progress: Option<Box<Position>>,
    pub caveat: Option<String>,
}

/// Why a record has no puzzle.
#[derive(Clone, Debug)]
pub(super) struct Refusal {
    pub message: String,
    /// The grid and its givens, if the fault lies in those.
    pub givens: Option<(Layout, Vec<Candidate>)>,
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, givens: None }
    }
}

impl Draft {
    /// Whether the rule of this name is in force. A name that is not known may be any variant's.
    fn follows(&self, name: &str, options: ReadOptions) -> bool {
        let map = self.regions.as_ref().map(|_| ConstraintKind::JIGSAW);
        let kinds = self.constraints.iter().map(Constraint::kind).chain(map);
        let rules = kinds.map(Rules::of).fold(self.rules.and(options.rules), Rules::and);
        match fields::rule_named(name) {
            Some(Ok(rule)) => rules.and(rule) == rules,
            _ => rules != Rules::CLASSIC,
        }
    }

    /// A rule that is not known can usually only remove solutions, so one solution is trusted.
    pub fn finish(mut self, options: ReadOptions) -> Result<Content, Refusal> {
        if let Some(name) = self.unknown_keyword.take() {
            if placed::are_expected(self.rules) {
                return Err(placed::unknown(&name).into());
            }
            self.note_unapplied(true, &name);
        }
        if let Some(name) = self.rule_name.take() {
            // A classic puzzle may be called "Killer" too, so the rule is not imposed.
            self.note_unapplied(!self.follows(&name, options), &name);
        }
        let Some(field) = self.unapplied.take() else { return self.content(options) };
        let (held, mut content) =
            (self.solution.take().unwrap_or_default(), self.content(options)?);
        let caveat = format!(
            "the puzzle may have a rule stated only in words or drawings ({field}), which was not applied"
        );
        let agrees = |found: &Solution| {
            let mut cells = content.puzzle.layout().cells().iter().zip(&held);
            cells
                .all(|(cell, held)| held.digit().is_none_or(|held| found.digit(cell) == Some(held)))
        };
        match content.puzzle.solve() {
            Ok(found) if agrees(&found) => {}
            Ok(_) => {
                return Err(format!("its solution is not the one in the file; {caveat}").into());
            }
            Err(_) => content.caveat = Some(caveat),
        }
        Ok(content)
    }

    /// Reads the signs for good, now that all is known that was said about them.
    pub fn settle(&mut self, options: ReadOptions) -> Result<(), String> {
        let symbols = if large_side(self.signs.len()).is_some() {
            let named = |name: &String| {
                name.parse().map_err(|error| format!("{error}, not {}", quote(name)))
            };
            match self.symbols.as_ref().map(named).transpose()?.or(options.symbols) {
                Some(stated) => stated,
                None => match Symbols::of(&self.signs).or(Err(UNCLEAR_ZEROS))? {
                    Symbols::FromZero if !self.constraints.is_empty() => {
                        return Err(UNCLEAR_VALUES.to_owned());
                    }
                    settled => settled,
                },
            }
        } else if self.stated_size().or(options.size) == Layout::size_with_cells(self.signs.len()) {
            Symbols::FromOne
        } else {
            return Ok(());
        };
        if !self.signs.is_empty() {
            self.entries = symbols.read(&self.signs)?;
        }
        let entered = symbols.read(&std::mem::take(&mut self.entered_signs))?;
        self.add_progress(0, &entered);
        Ok(())
    }

    pub fn content(mut self, options: ReadOptions) -> Result<Content, Refusal> {
        self.settle(options)?;
        let layout = self.layout(options)?;
        let listed_entries = self.entered.len();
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
                    )
                    .into());
                }
            }
        }
        let Some(mut marks) = marks else {
            let puzzle = Puzzle::new(layout, givens.iter().copied()).map_err(|error| Refusal {
                message: error.to_string(),
                givens: self.layout(options).ok().zip(Some(givens)),
            })?;
            return Ok(self.with_progress(puzzle)?);
        };

        for filled in givens.iter().chain(&self.entered[listed_entries..]) {
            marks[filled.cell.index()] = DigitSet::EMPTY;
        }
        let stated = self.givens.take().filter(|stated| stated.len() == self.entries.len());
        givens.extend(layout.cells().iter().enumerate().filter_map(|(offset, cell)| {
            let digit = marks[cell.index()].single()?;
            let listed = layout.peers(cell).iter().any(|peer| marks[peer.index()].contains(digit));
            stated
                .as_ref()
                .map_or(!listed, |stated| stated[offset] == Entry::Given(digit))
                .then_some(Candidate::new(cell, digit))
        }));
        let puzzle = Puzzle::new(layout.clone(), givens).map_err(|error| error.to_string())?;
        if self.entered.len() == listed_entries {
            return Ok(self.with_progress(puzzle.with_marks(|cell| marks[cell.index()]))?);
        }
        // Entered digits among the marks show that this is a game under way, so the marks are progress.
        for cell in layout.cells() - puzzle.givens() {
            self.removed
                .extend(<Candidates>::of(cell, layout.digits() - marks[cell.index()]).iter());
        }
        Ok(self.with_progress(puzzle)?)
    }

    fn layout(&self, options: ReadOptions) -> Result<Layout, String> {
        let count = self.entries.len();
        // A size may also be the number of cells.
        let large = self.size.filter(|&size| size > 9 && size != count);
        let expected = options.size.or(large).or(Layout::size_with_cells(count)).unwrap_or(9);
        let cells = expected.saturating_mul(expected);
        if count != cells {
            return Err(format!("the puzzle has {count} cells, expected {cells}"));
        }
        let (rules, placed) = (self.rules.and(options.rules), self.constraints.clone());
        let is_tall = rules.contains(Rules::TALL_BOXES);
        let long_side = expected / Layout::box_height(expected).unwrap_or(1);
        let unusual_height = self.unusual_box_height(expected).filter(|_| !is_tall);
        match (&self.regions, unusual_height) {
            (Some(letters), _) if letters.chars().count() != count => {
                let letters = letters.chars().count();
                return Err(format!("the jigsaw has {letters} region letters, expected {count}"));
            }
            // On a 6×6, only the rule's name tells tall boxes from a jigsaw of that shape.
            (Some(letters), _) if !is_tall || *letters != box_map(expected, long_side) => {
                Layout::with_map(letters, rules, placed)
            }
            (None, Some(height)) => Layout::with_map(&box_map(expected, height), rules, placed),
            _ => Layout::of(expected, rules, placed),
        }
        .map_err(|error| error.to_string())
    }

    fn unusual_box_height(&self, size: usize) -> Option<usize> {
        let fits = |side: &usize| (2..size).contains(side) && size.is_multiple_of(*side);
        let heights =
            [self.box_height.filter(fits), self.box_width.filter(fits).map(|it| size / it)];
        heights.into_iter().flatten().find(|&height| Some(height) != Layout::box_height(size))
    }

    fn with_progress(self, puzzle: Puzzle) -> Result<Content, String> {
        if self.entered.is_empty() && self.removed.is_empty() {
            return Ok(Content { puzzle, progress: None, caveat: None });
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
        Ok(Content { puzzle, progress: Some(Box::new(position)), caveat: None })
    }
}

/// The letter of each cell's box, where boxes have this height.
fn box_map(size: usize, height: usize) -> String {
    let letter = |offset: usize| {
        let (band, stack) = (offset / size / height, offset % size / (size / height));
        ('A'..='Z').nth(band * height + stack)
    };
    (0..size * size).filter_map(letter).collect()
}
