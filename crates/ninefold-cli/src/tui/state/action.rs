use ninefold::{Candidate, Cell, Digit, Layout};
use ninefold_game::Request;

use super::menus::Page;
use super::slideshow::ProofMove;

/// Something that a key or a click asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Rows down and columns across.
    Step(isize, isize),
    NextEmpty {
        backwards: bool,
    },
    Select(Cell),
    Digit(Digit),
    /// A click on a note's place.
    Note(Candidate),
    Erase,
    /// In a puzzle that is being typed, erases the cell before the cursor.
    Backspace,
    /// There, erases without moving on.
    Delete,
    /// Into this mode, or out of it again.
    Toggle(Mode),
    Pin,
    /// Marks the cursor's cell as part of an exercise's pattern, or unmarks it.
    Mark,
    /// Enters the cursor's only note.
    LoneNote,
    /// The steps behind what was said to an answer.
    ProveFeedback,
    Proof(ProofMove),
    Review,
    /// To larger cells, and from the largest back to those that fit.
    Zoom,
    /// What needs no cursor goes straight to the session.
    Ask(Request),
    Scroll(isize),
    Confirm,
    Cancel,
    Open(Page),
    /// A click on a menu's item.
    Pick(usize),
    Redraw,
    Suspend,
    Quit,
}

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digits,
    Notes,
    Colours,
    /// Chooses the one digit whose candidates are shown.
    Scan,
    /// Paints that digit.
    ScanColours,
}

impl Mode {
    pub fn paints(self) -> bool {
        matches!(self, Self::Colours | Self::ScanColours)
    }

    pub fn scans(self) -> bool {
        matches!(self, Self::Scan | Self::ScanColours)
    }
}

/// The key of a command as players are told it. Where its usual letter is a digit, it is a capital
/// that serves on every grid.
pub fn command_key(usual: &str, size: usize) -> &str {
    let moved = [
        ("a", "L", 10),
        ("b", "S", 11),
        ("c", "K", 12),
        ("e", "X", 14),
        ("f", "P", 15),
        ("g", "N", 16),
    ];
    let is_moved = |&(letter, _, digit): &(&str, &str, usize)| letter == usual && digit <= size;
    moved.into_iter().find(is_moved).map_or(usual, |(_, capital, _)| capital)
}

/// The cell so many rows and columns on, round the edges.
pub fn step(layout: &Layout, from: Cell, down: isize, across: isize) -> Cell {
    let on = |at: usize, by: isize| {
        (at as isize - 1 + by).rem_euclid(layout.size() as isize) as usize + 1
    };
    Cell::new(on(from.row(), down), on(from.col(), across)).unwrap_or(from)
}
