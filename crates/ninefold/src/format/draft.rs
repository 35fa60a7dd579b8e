//! A record as its notation wrote it, before any check.

use super::details::tidy_rule_text;
use super::drawings::Drawings;
use super::sides::large_side;
use super::signs::{self, Sign};
use super::symbols::{NO_CANDIDATES, is_blank, quote, to_ascii};
use super::{ReadOptions, Symbols, fields, line, placed, table};
use crate::constraint::{Constraint, ConstraintKind};
use crate::grid::{
    CELLS, Candidate, Candidates, Cell, Digit, DigitSet, Layout, Position, Puzzle, Rules, Solution,
};

const UNCLEAR_ZEROS: &str = "it is unclear whether 0 is a blank or a digit; \
    say which with --symbols 1-G, A-P or 0-F, or with symbols=0-F beside the puzzle";
const UNCLEAR_VALUES: &str = "the digits start at 0, but constraints count them from 1; \
    if these do so too, say --symbols 0-F";

/// What a notation says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Nothing, or a sign for a blank.
    Blank,
    /// A digit of the puzzle.
    Given(Digit),
    /// A digit of the player's.
    Entered(Digit),
    /// The candidates that are left.
    Marks(DigitSet),
}

impl Entry {
    /// What a field of a table says, if it is a digit or a blank.
    pub fn from_text(text: &str) -> Option<Self> {
        table::entry(&to_ascii(text))
    }

    pub(super) fn from_char(symbol: char) -> Option<Self> {
        Digit::from_char(symbol).map(Self::Given).or(is_blank(symbol).then_some(Self::Blank))
    }

    pub(super) fn digit(self) -> Option<Digit> {
        match self {
            Self::Blank => None,
            Self::Given(digit) | Self::Entered(digit) => Some(digit),
            Self::Marks(digits) => digits.single(),
        }
    }

    /// A group of a pencil-mark grid, such as `278`, `*19#` or `u5`.
    pub(super) fn from_group(group: &str) -> Result<Self, String> {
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
    /// The cells as they are written, where `size` or `symbols` may yet change the `entries`.
    pub signs: Vec<Sign>,
    /// Likewise, the player's digits, where they are written apart.
    pub entered_signs: Vec<Sign>,
    /// The side that is stated. Up to 9 it only decides between two readings, since it may be a box's.
    pub size: Option<usize>,
    /// The name that is stated for a large grid's [`Symbols`].
    pub symbols: Option<String>,
    pub rules: Rules,
    pub regions: Option<String>,
    /// Those that have a place.
    pub constraints: Vec<Constraint>,
    /// Each counts only without regions, and if boxes can have it.
    pub box_height: Option<usize>,
    pub box_width: Option<usize>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub drawings: Drawings,
    pub entered: Vec<Candidate>,
    pub removed: Vec<Candidate>,
    /// Which cells are given, since pencil marks cannot tell a given from a lone candidate.
    pub givens: Option<Vec<Entry>>,
    /// The rules in the setter's words.
    pub rule_text: Option<String>,
    /// The first field that may state a rule in words or drawings.
    pub unapplied: Option<String>,
    /// A title that is just the name of a rule.
    pub rule_name: Option<String>,
    /// The first field that lists cells under a name that no constraint has.
    pub unknown_keyword: Option<String>,
    /// The solution that the file holds.
    pub solution: Option<Vec<Entry>>,
}

/// Changes a draft, or marks it as damaged.
pub(super) fn amend(
    draft: &mut Result<Draft, String>,
    change: impl FnOnce(&mut Draft) -> Result<(), String>,
) {
    if let Ok(Err(cause)) = draft.as_mut().map(change) {
        *draft = Err(cause);
    }
}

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
    pub fn new(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// A whole grid, for now in its likeliest symbols.
    pub fn of_signs(signs: Vec<Sign>) -> Result<Self, String> {
        let (Ok(symbols) | Err(symbols)) = Symbols::of(&signs);
        Ok(Self { entries: symbols.read(&signs)?, signs, ..Self::default() })
    }

    /// A whole large grid, from what stands in each cell.
    pub fn of_fields(fields: &[&str]) -> Result<Self, String> {
        match signs::marks(fields) {
            Some(marks) => Ok(Self::new(marks)),
            None => Self::of_signs(signs::of_fields(fields)?),
        }
    }

    /// The side that its size or its regions state.
    pub fn stated_size(&self) -> Option<usize> {
        self.size.or_else(|| Layout::size_with_cells(self.regions.as_ref()?.len()))
    }

    /// Whether it is too short to be surely meant as a puzzle, and could be one only as a jigsaw.
    pub fn is_stray(&self) -> bool {
        self.size() == 5 && self.regions.is_none()
    }

    pub fn size(&self) -> usize {
        self.entries.len().isqrt()
    }

    pub fn cell(&self, offset: usize) -> Cell {
        let size = self.size().max(1);
        Cell::at(offset / size, offset % size)
    }

    /// Whether some cell is still to fill.
    pub fn is_open(&self) -> bool {
        self.entries.iter().any(|entry| entry.digit().is_none())
    }

    /// Whether it is open, and neither empty nor damaged.
    pub fn is_open_puzzle(&self) -> bool {
        let is_started = self.entries.iter().any(|entry| *entry != Entry::Blank);
        self.is_open() && is_started && self.clone().content(ReadOptions::default()).is_ok()
    }

    pub fn has_one_solution(&self) -> bool {
        self.clone().content(ReadOptions::default()).is_ok_and(|read| read.puzzle.solve().is_ok())
    }

    /// Whether it holds every digit of an `earlier` grid, as that one's progress or solution would.
    pub fn extends(&self, earlier: &Self) -> bool {
        let is_kept =
            |(new, old): (&Entry, &Entry)| old.digit().is_none_or(|old| new.digit() == Some(old));
        self.entries.len() == earlier.entries.len()
            && self.entries.iter().zip(&earlier.entries).all(is_kept)
    }

    /// Whether it is a second puzzle beside a `known` one, and no other view of that.
    pub fn is_other_than(&self, known: &Self) -> bool {
        if self.entries.len() != known.entries.len() {
            // A long number can look like a small grid.
            return self.is_open() && self.has_one_solution();
        }
        !self.extends(known) && !known.extends(self) && self.is_open_puzzle()
    }

    /// Its labels, if it is no puzzle, but numbers the regions of one beside it.
    pub fn region_labels(&self) -> Option<String> {
        let is_house =
            |entry| self.entries.iter().filter(|other| *other == entry).count() == self.size();
        self.entries.iter().all(is_house).then_some(())?;
        let labels: String =
            self.entries.iter().map(|entry| entry.digit().map_or('0', Digit::to_char)).collect();
        // A 0 is one more label here, and no blank.
        line::numbers_regions(&labels.replace('0', "Z"), self.size()).then_some(labels)
    }

    /// Takes the digits and marks of a `later` state of the game, whose first cell is at `start`.
    pub fn add_progress(&mut self, start: usize, later: &[Entry]) {
        let all = DigitSet::up_to(self.size());
        for (offset, &entry) in (start..).zip(later) {
            let cell = self.cell(offset);
            match entry {
                Entry::Marks(listed) => {
                    self.removed.extend(<Candidates>::of(cell, all - listed).iter())
                }
                _ => self.entered.extend(entry.digit().map(|digit| Candidate::new(cell, digit))),
            }
        }
    }

    pub fn note_unapplied(&mut self, is_set: bool, field: &str) {
        if is_set {
            self.unapplied.get_or_insert_with(|| quote(field));
        }
    }

    /// Keeps what a `field` says in words. Setters often say the same in two places.
    pub fn add_rule_text(&mut self, field: &str, text: &str) {
        let (known, text) = (self.rule_text.as_deref().unwrap_or_default(), tidy_rule_text(text));
        if !known.contains(&text) {
            self.rule_text = Some(tidy_rule_text(&format!("{known}\n{text}")));
            self.note_unapplied(true, field);
        }
    }

    pub fn add_drawings(&mut self, drawings: Drawings) {
        drawings.first_name().into_iter().for_each(|name| self.note_unapplied(true, name));
        self.drawings = drawings;
    }

    /// The draft, with what is said `around` it.
    pub fn with(mut self, around: Self) -> Self {
        self.constraints.extend(around.constraints);
        Self {
            entries: self.entries,
            signs: self.signs,
            entered_signs: self.entered_signs,
            size: self.size.or(around.size),
            symbols: self.symbols.or(around.symbols),
            rules: self.rules.and(around.rules),
            regions: self.regions.or(around.regions),
            constraints: self.constraints,
            box_height: self.box_height.or(around.box_height),
            box_width: self.box_width.or(around.box_width),
            title: self.title.or(around.title),
            author: self.author.or(around.author),
            drawings: self.drawings.or(around.drawings),
            entered: [self.entered, around.entered].concat(),
            removed: [self.removed, around.removed].concat(),
            givens: self.givens.or(around.givens),
            rule_text: self.rule_text.or(around.rule_text),
            unapplied: self.unapplied.or(around.unapplied),
            rule_name: self.rule_name.or(around.rule_name),
            unknown_keyword: self.unknown_keyword.or(around.unknown_keyword),
            solution: self.solution.or(around.solution),
        }
    }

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

    fn content(mut self, options: ReadOptions) -> Result<Content, Refusal> {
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
