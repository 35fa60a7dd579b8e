//! The rules beyond rows, columns and boxes. Each kind is one file here, and one line of [`KINDS`].

mod diagonals;
mod meaning;
pub(crate) mod regions;
mod rules;
#[cfg(test)]
mod tests;
mod windows;

use std::panic::{RefUnwindSafe, UnwindSafe};

pub(crate) use meaning::Automaton;
pub(crate) use rules::Constraints;
pub use rules::Rules;
use serde_json::Value;

use crate::grid::{CellSet, House, HouseKind, Layout, LayoutError};
use crate::picture::Shape;

/// Every kind, in the order in which they are named. A kind's place is its bit in [`Rules`].
pub(crate) const KINDS: &[Kind] = &[diagonals::KIND, windows::KIND, regions::KIND];

/// What is known of a rule apart from any grid.
pub(crate) struct Kind {
    /// Its name in `--rules`, lines and links.
    pub id: &'static str,
    /// Its name in a variant's name.
    pub name: &'static str,
    /// What else files and links call it, in lower case and without "sudoku".
    pub other_names: &'static [&'static str],
    pub sentence: &'static str,
    pub houses: Houses,
    /// How it applies to a grid of some side. A rule that needs a map of its own has no such way.
    pub build: Option<Build>,
    /// The fields of f-puzzles that state it.
    pub fpuzzles_keys: &'static [&'static str],
    /// Accepts a document that sets one of those, or ends the sentence "… is not supported".
    pub read_fpuzzles: fn(&Value) -> Result<(), &'static str>,
}

/// The houses that a rule adds.
pub(crate) struct Houses {
    pub kind: HouseKind,
    /// What the rules call any of them.
    pub noun: &'static str,
    /// What a step calls one.
    pub name: fn(House) -> String,
}

type Build = fn(usize) -> Result<Box<dyn Constraint>, LayoutError>;

/// A rule as it applies to one grid. The bounds are those that `Layout` promises.
pub(crate) trait Constraint: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What it demands, written to be held against its sentence. The tests hold the lowering to it.
    fn meaning(&self) -> Vec<Box<dyn Automaton>>;

    /// The same demand in the primitives that solvers and finders know.
    fn lower(&self, into: &mut Lowering);

    /// How it is drawn. The first shape's role stands for it in a legend.
    fn shapes(&self) -> Vec<Shape>;

    fn write_fpuzzles(&self, document: &mut Value);

    /// What its labels mean, for where no drawing shows them.
    fn key(&self) -> Option<Key> {
        None
    }
}

/// All that solvers and finders know of a layout's rules.
#[derive(PartialEq, Eq)]
pub(crate) struct Lowering {
    pub houses: [CellSet; House::SLOTS],
}

impl Lowering {
    pub const NONE: Self = Self { houses: [CellSet::EMPTY; House::SLOTS] };

    pub fn add_houses(&mut self, kind: HouseKind, houses: impl IntoIterator<Item = CellSet>) {
        for (offset, cells) in houses.into_iter().enumerate() {
            self.houses[House::nth(kind, offset).index()] = cells;
        }
    }
}

/// A sentence that explains a term.
#[derive(Clone, Debug)]
pub struct Key {
    /// The word that calls for it, in lower case.
    pub term: &'static str,
    /// The sentence.
    pub text: String,
}

/// One part of a constraint in words, for a medium that cannot draw it.
#[derive(Clone, Debug)]
pub struct Caption {
    /// The cells that it covers.
    pub cells: CellSet,
    /// Its short name.
    pub label: String,
    /// What it demands of those cells, to be followed by a list of them.
    pub sentence: String,
}

/// The keys to a layout's labels.
pub fn keys(layout: &Layout) -> impl Iterator<Item = Key> {
    layout.constraints().filter_map(|(_, constraint)| constraint.key())
}

/// The captions of a layout's constraints.
pub fn captions(layout: &Layout) -> impl Iterator<Item = Caption> {
    let is_added = |house: &House| KINDS.iter().any(|kind| kind.houses.kind == house.kind());
    layout.houses().iter().filter(is_added).map(|house| Caption {
        cells: layout.cells_of(house),
        label: house.to_string(),
        sentence: format!("Every digit goes once in {house}"),
    })
}
