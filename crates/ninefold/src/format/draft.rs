//! A record as its notation wrote it, before any check.

use super::details::tidy_rule_text;
use super::drawings::Drawings;
use super::entry::Entry;
use super::signs::{self, Sign};
use super::{ReadOptions, Symbols, line};
use crate::constraint::Constraint;
use crate::grid::{Candidate, Candidates, Cell, Digit, DigitSet, Layout, Rules};
use crate::words::quote;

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
}
