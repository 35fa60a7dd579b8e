//! A Sudoku engine that solves, explains with checked proofs, rates and generates.
//!
//! ```
//! use ninefold::{Explainer, Position};
//!
//! let position: Position =
//!     ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8".parse()?;
//! println!("{}", position.puzzle().solve()?);
//!
//! if let Some(hint) = Explainer::new().hint(&position)? {
//!     println!("{}", hint.step().describe(&position));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start from |
//! | --- | --- |
//! | read and write text | [`Reader`], [`Writer`], or `parse` and `to_string` on a [`Puzzle`] |
//! | solve and count | [`Puzzle::solve`], [`Puzzle::count_solutions`], [`Puzzle::check`]; in bulk, [`Solver`] |
//! | explain, hint and judge a move | [`Explainer`] |
//! | check steps from anywhere | `parse` on a [`Step`], [`Position::check_path`] |
//! | rate | [`Puzzle::rate`]; in bulk, [`Rater`] |
//! | make puzzles | [`Generator`] |
//! | set a puzzle by hand | [`Puzzle::true_candidates`], [`Puzzle::minimize`], [`Explainer::unfinished`] |
//! | find duplicates | [`Puzzle::canonical`] |
//! | use other sizes and rules | [`Layout`]; for cages, lines and dots, [`Constraint`] |
//!
//! The library uses no files, clock or threads, and builds for WebAssembly.

#![warn(missing_docs)]

mod budget;
mod canonical;
mod constraint;
mod format;
mod generate;
mod grid;
mod logic;
#[allow(missing_docs, reason = "no part of the API")]
mod picture;
mod proof;
mod rating;
#[allow(missing_docs, reason = "no part of the API")]
mod report;
mod scene;
mod search;
#[allow(missing_docs, reason = "no part of the API")]
mod slips;
mod sorting;
mod words;

pub use budget::{Budget, Stopped};
pub use constraint::{Constraint, ConstraintError, ConstraintKind};
pub use format::{
    Details, Format, ParseFormatError, ParseSymbolsError, ReadError, ReadOptions, Reader, Record,
    Symbols, WriteError, Writer,
};
pub use generate::{GenerateError, Generator, ParseSymmetryError, Symmetry};
pub use grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Layout, LayoutError,
    ParseCellError, Position, Puzzle, PuzzleError, Rules, Solution,
};
pub use logic::{
    Cause, Exclusion, Explainer, Explanation, Hint, Judgement, LogicError, Mistake, Move,
    MoveVerdict, ParseMoveError, Why,
};
pub use proof::{
    Family, Flaw, ParseStepError, PathFlaw, ProofPart, Step, Technique, TechniqueSet,
    UnknownTechnique,
};
pub use rating::{Difficulty, Level, ParseRatingError, Rater, Rating};
pub use search::{SolveError, Solver, TrueCandidates, Verdict};

/// What Ninefold's own front ends share. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    use serde_json::Value;
    use serde_json::value::RawValue;

    pub use crate::budget::on_guesses;
    pub use crate::canonical::Distinct;
    pub use crate::constraint::{
        Breach, Clue, Gesture, Tool, breaches, captions, clues, fixed_sum, keys, rule_sentences,
        sum_slip,
    };
    pub use crate::format::{
        MAX_DEPTH, MAX_DOCUMENT, Object, Objects, Parser, SheetCell, SheetReader, Snapshot,
        are_digits_and_dots, is_hodoku_save, link_query, only_record, read_pattern, read_query,
        titled_link_query,
    };
    pub use crate::generate::{Order, Variant};
    pub use crate::grid::{Numerals, parse_digit};
    pub use crate::logic::catalogue::{effort, hardest, rank};
    pub use crate::logic::narrowing::combinations;
    pub use crate::logic::{Prover, all_patterns, cant_be, hurried, off_grid, read_digit};
    pub use crate::picture::{
        Borders, Colour, Form, Hue, Legend, Margin, Picture, Point, Role, Shape, Sign, Signs, Tile,
        Tiles, point_in, svg,
    };
    pub use crate::proof::{other_technique_names, technique_names};
    pub use crate::rating::level;
    pub use crate::report::{
        BriefStep, CheckReport, Column, Diagnosis, ExplainReport, Failure, FailureKind, HintReport,
        JudgeReport, MinimizeReport, RateReport, RowReport, RuledOut, Slide, Start, StepReport,
        SurveyReport, Suspect, VerifyReport, WhyReport,
    };
    pub use crate::scene::{
        Lesson, Part, ProofCursor, ProofLine, Scene, cause_text, hint_outlook, outline, rounds,
        with_article,
    };
    pub use crate::search::{Counted, Engine};
    pub use crate::slips::Mend;
    pub use crate::sorting::Sort;
    pub use crate::words::{capital, counted, list, printable, quote};
    use crate::{Candidate, CellSet, Constraint, Details, Layout, Puzzle, Record, Symmetry};

    /// A setter's kept drawings, for [`Picture::add_drawings`].
    pub fn drawings(details: &Details) -> Option<&Value> {
        details.drawn()
    }

    /// Puts back what [`drawings`] gave.
    pub fn set_drawings(details: &mut Details, drawings: &Value) {
        details.set_drawn(drawings);
    }

    /// The `id` that came with a record, to be written back as it was.
    pub fn record_id(record: &Record) -> Option<&RawValue> {
        record.id()
    }

    /// The grid and givens of a record that has no puzzle because of a given.
    pub fn refused_givens(record: &Record) -> Option<&(Layout, Vec<Candidate>)> {
        record.refused_givens()
    }

    /// What to call a constraint: "the cage at r1c1".
    pub fn constraint_name(constraint: &Constraint) -> String {
        constraint.name()
    }

    /// The further cells that `cells` need to have a symmetry, on a grid of this side.
    pub fn cells_lacking(symmetry: Symmetry, cells: CellSet, size: usize) -> CellSet {
        symmetry.lacking(cells, size)
    }

    /// Whether pencil marks are part of the puzzle's statement.
    pub fn has_marks(puzzle: &Puzzle) -> bool {
        puzzle.has_marks()
    }

    /// Whether [`Puzzle::canonical`] knows of any other form of it.
    pub fn has_disguises(puzzle: &Puzzle) -> bool {
        puzzle.has_disguises()
    }

    /// The puzzle's givens alone, without any pencil marks that are part of its statement.
    pub fn givens_only(puzzle: &Puzzle) -> Puzzle {
        puzzle.without_marks()
    }
}
