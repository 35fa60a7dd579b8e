//! What was read, as plain values for the review.

use ninefold_scan::{Content, Reading, Scan, Warning};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct Transcript {
    size: usize,
    /// As `--rules` takes them.
    rules: String,
    /// In reading order.
    squares: Vec<Square>,
    cautions: Vec<Caution>,
    /// Clockwise, as shares of the picture's width and height.
    corners: [[f32; 2]; 4],
}

impl Transcript {
    pub fn of(scan: &Scan) -> Self {
        Self {
            size: scan.size,
            rules: scan.rules.to_string(),
            squares: scan.cells.iter().map(Square::of).collect(),
            cautions: scan.warnings.iter().map(Caution::of).collect(),
            corners: scan.corners(),
        }
    }
}

/// What the user can do about a warning.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Recourse {
    /// Draw what was not read.
    Editor,
    /// Mark another grid.
    Corners,
    /// Mend the givens.
    Mending,
}

/// A warning about the whole picture.
#[derive(Debug, Serialize, Tsify)]
struct Caution {
    clause: String,
    recourse: Option<Recourse>,
}

impl Caution {
    fn of(warning: &Warning) -> Self {
        let recourse = match warning {
            Warning::Marks | Warning::Regions => Some(Recourse::Editor),
            Warning::OtherGrids => Some(Recourse::Corners),
            Warning::Unsound => Some(Recourse::Mending),
            Warning::Hidden | Warning::PartialNotes => None,
        };
        Self { clause: warning.to_string(), recourse }
    }
}

/// What a cell's digits are.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Writing {
    Given,
    Entered,
    Notes,
}

/// One cell. An empty one is a given without a digit.
#[derive(Debug, Serialize, Tsify)]
struct Square {
    writing: Writing,
    digits: Vec<usize>,
    /// Why it is doubtful, as a clause that follows the cell's name.
    remark: Option<String>,
}

impl Square {
    fn of(reading: &Reading) -> Self {
        let (writing, digits) = match reading.content {
            Content::Empty => (Writing::Given, Vec::new()),
            Content::Given(digit) => (Writing::Given, vec![digit.get()]),
            Content::Entered(digit) => (Writing::Entered, vec![digit.get()]),
            Content::Notes(notes) => (Writing::Notes, notes.iter().map(|it| it.get()).collect()),
        };
        Self { writing, digits, remark: reading.remark() }
    }
}
