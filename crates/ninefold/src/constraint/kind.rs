//! What is known of a kind of rule, apart from any grid.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::meaning::Meaning;
use super::{Constraint, Key, OnGrid, Overlay, Spread};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::picture::Shape;

/// A kind of [`Constraint`]. It displays as its keyword in a puzzle's line.
///
/// *n* is the side of the grid. A clue outside the grid has the cells that it looks along, nearest
/// first.
#[derive(Clone, Copy)]
pub struct ConstraintKind(pub(crate) &'static Kind);

pub(crate) struct Kind {
    /// Its keyword in lines and links.
    pub id: &'static str,
    /// Its name in `--rules`, which related kinds share.
    pub rule: &'static str,
    /// What else files and links call the rule, in lower case letters and without "sudoku".
    pub other_names: &'static [&'static str],
    /// How names start, in those letters, that can only mean this rule. A puzzle with such a field
    /// is refused unless the rule is applied.
    pub stems: &'static [&'static str],
    /// What one of them is called; for a rule of the whole grid, its name in a variant's name.
    pub noun: &'static str,
    pub sentence: &'static str,
    pub placing: Placing,
    pub numbers: Numbers,
    /// Its field in f-puzzles, or `field:word` for a word in a list.
    pub fpuzzles: &'static str,
    /// Its drawing there, if f-puzzles itself has none.
    pub(super) overlay: Option<Overlay>,
    /// What it demands, written to be held against its sentence.
    pub meaning: fn(OnGrid<'_>, &mut Meaning),
    /// What follows from that and the houses, and helps a solver. The tests hold it to the meaning.
    pub implied: fn(OnGrid<'_>, &mut Meaning),
    /// What it demands of one of its pieces' cells, as a clause.
    pub says: fn(OnGrid<'_>, CellSet) -> String,
    /// Why cells lose digits, in clauses, where pairs, sums and sets do not tell that.
    pub argues: Option<Argument>,
    /// Whether a step takes all of its pairs together, rather than one at a time.
    pub is_one_piece: bool,
    /// Why it cannot stand on a grid, where its placing and numbers do not show that.
    pub objection: fn(OnGrid<'_>) -> Option<&'static str>,
    pub houses: Option<Houses>,
    /// The constraints that, all together, are this one on a grid of some side.
    pub pieces: Option<fn(usize) -> Vec<Constraint>>,
    /// The letter or symbol that stands for it where its shape or colour cannot be shown.
    pub sign: &'static str,
    /// How it is drawn. The first shape's role stands for it in a legend.
    pub shapes: fn(OnGrid<'_>) -> Vec<Shape>,
    /// What its labels mean, for where no drawing shows them.
    pub key: fn(OnGrid<'_>) -> Option<Key>,
    /// How the generator draws it, if it does.
    pub spread: Option<Spread>,
    /// The tests hold it to these, and write and draw each.
    #[cfg(test)]
    pub examples: &'static [Example],
}

/// A side, constraints, the starts of some grids that can meet them, and of some that cannot.
/// Spaces part the items of each list, and a slash ends a row.
#[cfg(test)]
pub(crate) type Example = (usize, &'static str, &'static str, &'static str);

impl Kind {
    /// What a kind need not state.
    pub const PLAIN: Self = Self {
        id: "",
        rule: "",
        other_names: &[],
        stems: &[],
        noun: "",
        sentence: "",
        placing: Placing::Grid,
        numbers: Numbers::None,
        fpuzzles: "",
        overlay: None,
        meaning: |_, _| {},
        implied: |_, _| {},
        says: |_, _| String::new(),
        argues: None,
        is_one_piece: false,
        objection: |_| None,
        houses: None,
        pieces: None,
        sign: "",
        shapes: |_| Vec::new(),
        key: |_| None,
        spread: None,
        #[cfg(test)]
        examples: &[],
    };
}

type Argument = fn(OnGrid<'_>, &Outlook<'_>) -> Vec<String>;

/// What a constraint's cells can be, for telling why.
pub(crate) struct Outlook<'a> {
    /// A cell's digits before the step, and as the constraint leaves them.
    pub had: &'a dyn Fn(Cell) -> DigitSet,
    pub left: &'a dyn Fn(Cell) -> DigitSet,
    /// Its cells that the step takes digits from.
    pub losers: CellSet,
    pub fits: &'a Trial<'a>,
}

impl Outlook<'_> {
    pub fn had_at_least(&self, cell: Cell) -> usize {
        (self.had)(cell).first().map_or(0, Digit::get)
    }

    pub fn had_at_most(&self, cell: Cell) -> usize {
        (self.had)(cell).last().map_or(0, Digit::get)
    }
}

/// Whether a constraint can be met with some cells limited to these digits.
type Trial<'a> = dyn Fn(&[(Cell, DigitSet)]) -> bool + 'a;

/// Which cells a kind takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placing {
    /// None: its name alone states it.
    Grid,
    /// A part for each region.
    Map,
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// The four cells round a corner.
    Corner,
    /// Any cells, each once.
    Area,
    /// Cells in order. A line may cross itself, or close.
    Line,
    /// A row or column, from its clue on.
    Outside,
    /// A diagonal from edge to edge, from its clue on.
    Slant,
    /// The cells of a number, then each line that leaves it.
    Arrow,
    /// Two parts of one length.
    Twins,
}

impl Placing {
    /// In how many parts, from the first on, the order of the cells says nothing.
    pub fn unordered_parts(self) -> usize {
        match self {
            Self::Map => usize::MAX,
            Self::Edge | Self::Corner | Self::Area | Self::Arrow => 1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    None,
    Optional,
    One,
    /// From one digit up to one for each cell.
    Digits,
}

/// The houses that a rule adds.
pub(crate) struct Houses {
    pub kind: HouseKind,
    /// What the rules call any of them.
    pub noun: &'static str,
    /// What a step calls one.
    pub name: fn(House) -> String,
    pub cells: fn(OnGrid<'_>) -> Vec<CellSet>,
}

impl ConstraintKind {
    /// Its rule, as a sentence for players.
    pub fn sentence(self) -> &'static str {
        self.0.sentence
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.0.id == id)
    }

    /// What some rule says of its houses of this kind.
    pub(crate) fn houses_of(kind: HouseKind) -> Option<&'static Houses> {
        Self::ALL.iter().filter_map(|rule| rule.0.houses.as_ref()).find(|it| it.kind == kind)
    }

    pub(crate) fn index(self) -> usize {
        Self::ALL.iter().position(|&kind| kind == self).unwrap_or_default()
    }
}

impl PartialEq for ConstraintKind {
    fn eq(&self, other: &Self) -> bool {
        self.0.id == other.0.id
    }
}

impl Eq for ConstraintKind {}

impl Hash for ConstraintKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.id.hash(state);
    }
}

impl fmt::Display for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.id)
    }
}

impl fmt::Debug for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
