use crate::grid::{Candidate, CellSet, Digit};

/// Where in its cell a note is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The digits that a cell can be. Striking one from a full set rules it out.
    Centre,
    /// A reminder that rules nothing out.
    Corner,
}

/// The effect of one move. A hint is kept as what it did, so better finders never alter a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants mirror `Move`")]
pub enum Change {
    Place(Candidate),
    Erase {
        cells: CellSet,
    },
    ClearNotes {
        cells: CellSet,
    },
    Note {
        cells: CellSet,
        digit: Digit,
        kind: NoteKind,
        on: bool,
    },
    FillNotes {
        cells: CellSet,
    },
    Colour {
        cells: CellSet,
        colour: u8,
    },
    Hint {
        technique: String,
        place: Vec<Candidate>,
        remove: Vec<Candidate>,
    },
    /// A hint that takes mistakes back.
    Correct {
        erase: CellSet,
        restore: Vec<Candidate>,
    },
    /// Progress that came with the puzzle.
    Import {
        place: Vec<Candidate>,
        remove: Vec<Candidate>,
    },
}
