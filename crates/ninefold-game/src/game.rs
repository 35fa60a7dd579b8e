//! A puzzle and a list of changes. What the player sees is the replay of those not undone.

use ninefold::internal::{Breach, Snapshot, has_marks, parse_digit, rule_sentences};
use ninefold::{Candidate, Cell, CellSet, Digit, House, Position, Puzzle, Solution, SolveError};
use serde::Deserialize;

use crate::aside::{Aside, AsideKind, first_mistake};
use crate::change::{Change, NoteKind};
use crate::singles;
use crate::writing::Writing;

/// The puzzle that a first game starts on.
pub const SAMPLE_PUZZLE: &str =
    ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8";

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// Enters a digit, in place of any that the player entered there before.
    Place(Candidate),
    /// Clears the player's digits from the cells; where they have none, their notes; failing that,
    /// their colours.
    Erase(CellSet),
    /// Adds a note to the cells, or takes it out if they all have it.
    Note(CellSet, Digit, NoteKind),
    /// Rules out a candidate that is drawn, whether it is noted or not; failing that, notes it.
    Strike(CellSet, Digit),
    /// Notes every candidate in the cells that have no notes; if all have some, tops those up.
    FillNotes,
    /// Paints the cells, or clears them if they all have that colour or it is 0.
    Colour(CellSet, u8),
    /// Adds a colour to those that the cells have, or takes it out if they all have it.
    MixColour(CellSet, u8),
    /// Paints a candidate in each of the cells that notes it, or clears it if it has that colour in
    /// all or that is 0.
    ColourNote(CellSet, Digit, u8),
    Undo,
    Redo,
    /// Remembers this point.
    SetCheckpoint,
    /// Undoes everything since the checkpoint.
    ReturnToCheckpoint,
    /// Undoes everything from the first change that is still wrong.
    ReturnToBeforeMistake,
    /// Erases the wrong digits and restores the true candidates, leaving all else.
    MendMistakes,
    Restart,
}

/// Why a move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is a given, and givens never change")]
    Given(Cell),
    /// The digit is already in one of the cell's houses.
    #[error("{house} already has {digit} in {cell}")]
    Repeated { digit: Digit, cell: Cell, house: House },
    /// The digit in this cell would break another constraint.
    #[error("{}", .1.text)]
    Breaks(Cell, Breach),
    /// The grid is too small for the cell or the digit.
    #[error("this grid has rows, columns and digits from 1 to {0}")]
    OutOfRange(usize),
    /// There is nothing for the move to act on.
    #[error("{0}")]
    Nothing(&'static str),
}

impl Refusal {
    /// The cell that stands in the way.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Given(cell) | Self::Repeated { cell, .. } => Some(cell),
            Self::Breaks(cell, Breach { cells, .. }) => (cells - cell).single(),
            Self::OutOfRange(_) | Self::Nothing(_) => None,
        }
    }
}

/// One puzzle being played.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    pub(crate) solution: Solution,
    pub(crate) changes: Vec<Change>,
    /// How many of the changes are in force; the rest can be redone.
    pub(crate) done: usize,
    /// How many of the first changes set up a practice position, and so cannot be undone.
    floor: usize,
    pub(crate) checkpoint: Option<usize>,
    pub(crate) asides: Vec<Aside>,
    writing: Writing,
}

impl Game {
    /// A fresh game.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution.
    pub fn new(puzzle: Puzzle) -> Result<Self, SolveError> {
        Ok(Self::solved_by(puzzle.solve()?, puzzle))
    }

    /// A fresh game, without a search if `digits` are a solution of its puzzle in reading order.
    pub(crate) fn with_solution(puzzle: Puzzle, digits: &str) -> Result<Self, SolveError> {
        let (layout, start) = (puzzle.layout(), Position::from(puzzle.clone()));
        let fitting = |(cell, figure): (Cell, char)| {
            let digit = parse_digit(figure)?;
            let fits = start.digit(cell) == Some(digit) || start.candidates(cell).contains(digit);
            fits.then_some(Candidate::new(cell, digit))
        };
        let full = Vec::from_iter(layout.cells().iter().zip(digits.chars()).filter_map(fitting));
        let full = Some(full).filter(|full| full.len() == layout.cells().len());
        match full.and_then(|full| Puzzle::new(layout.clone(), full).ok()?.solve().ok()) {
            Some(solution) => Ok(Self::solved_by(solution, puzzle)),
            None => Self::new(puzzle),
        }
    }

    fn solved_by(solution: Solution, puzzle: Puzzle) -> Self {
        let writing = Writing::after(&puzzle, &[]);
        Self {
            puzzle,
            solution,
            changes: Vec::new(),
            done: 0,
            floor: 0,
            checkpoint: None,
            asides: Vec::new(),
            writing,
        }
    }

    /// A game that has reached `position`.
    ///
    /// # Errors
    /// As for [`Game::new`].
    pub(crate) fn from_position(position: &Position) -> Result<Self, SolveError> {
        let mut game = Self::new(position.puzzle().clone())?;
        let Snapshot { entered: place, removed: remove, .. } = Snapshot::of(position);
        if !place.is_empty() || !remove.is_empty() {
            game.record(Change::Import { place, remove });
        }
        Ok(game)
    }

    /// This game with a stored history in place of its own.
    pub(crate) fn with_history(
        self,
        changes: Vec<Change>,
        done: usize,
        checkpoint: Option<usize>,
    ) -> Self {
        Self {
            writing: Writing::after(&self.puzzle, &changes[..done]),
            changes,
            done,
            checkpoint,
            ..self
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The rules in force, in a sentence each. The first is about the houses.
    pub fn rules(&self) -> Vec<String> {
        rule_sentences(self.puzzle.layout())
    }

    /// What the player sees.
    pub fn writing(&self) -> &Writing {
        &self.writing
    }

    /// The player's digits and eliminations, as logic sees them.
    pub fn position(&self) -> Position {
        self.writing.position()
    }

    /// The position that a hint goes on from. It builds on the player's own notes where they are
    /// right.
    pub fn hint_position(&self) -> Position {
        self.writing.pencilled_position(&self.solution)
    }

    /// Whether progress came with the puzzle.
    pub(crate) fn has_head_start(&self) -> bool {
        matches!(self.changes.first(), Some(Change::Import { .. }))
    }

    /// The position that the game was opened in.
    pub(crate) fn start(&self) -> Position {
        Writing::after(&self.puzzle, &self.changes[..usize::from(self.has_head_start())]).position()
    }

    /// Makes the imported position, with its notes, the start that undoing stops at.
    pub(crate) fn fix_start(&mut self) {
        let set_up = self.changes[..self.done].iter().take(2).take_while(|it| it.sets_up());
        self.floor = set_up.count();
    }

    pub fn undoable(&self) -> usize {
        self.done - self.floor
    }

    pub fn redoable(&self) -> usize {
        self.changes.len() - self.done
    }

    /// Whether the player has yet to write anything, even something that was undone.
    pub fn is_untouched(&self) -> bool {
        self.changes.iter().all(Change::sets_up)
    }

    /// Whether the checkpoint was passed by undoing, so that there is no going back to it.
    pub fn is_before_checkpoint(&self) -> bool {
        self.checkpoint > Some(self.done)
    }

    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// Whether the notes were filled in for the player, rather than all written by hand.
    pub fn has_filled_notes(&self) -> bool {
        let fills = |change: &Change| match change {
            Change::Import { remove, .. } => !remove.is_empty(),
            other => matches!(other, Change::FillNotes { .. }),
        };
        has_marks(&self.puzzle) || self.changes[..self.done].iter().any(fills)
    }

    /// The share of the puzzle's blanks that hold a digit, in percent.
    pub fn progress(&self) -> usize {
        let blanks = (self.puzzle.layout().cells() - self.puzzle.givens()).len();
        ((blanks - self.writing.empty_cells().len()) * 100).checked_div(blanks).unwrap_or(100)
    }

    pub fn is_solved(&self) -> bool {
        self.writing.empty_cells().is_empty() && self.wrong_cells().is_empty()
    }

    pub fn wrong_cells(&self) -> CellSet {
        self.writing.wrong_cells(&self.solution)
    }

    /// The empty cells whose true digit has been ruled out.
    pub(crate) fn spoilt_cells(&self) -> CellSet {
        self.writing.spoilt_cells(&self.solution)
    }

    pub(crate) fn mistaken_cells(&self) -> CellSet {
        self.writing.mistaken_cells(&self.solution)
    }

    /// How many changes would have to be undone to make the position solvable; 0 if it is.
    pub(crate) fn changes_since_mistake(&self) -> usize {
        let mut writing = Writing::after(&self.puzzle, &[]);
        let mut last_sound = 0;
        for (index, change) in self.changes[..self.done].iter().enumerate() {
            writing.apply(change);
            if writing.mistaken_cells(&self.solution).is_empty() {
                last_sound = index + 1;
            }
        }
        self.done - last_sound
    }

    /// Makes a move. One that is refused changes nothing.
    pub(crate) fn apply(&mut self, action: Move, allow_repeats: bool) -> Result<(), Refusal> {
        let nothing = Refusal::Nothing;
        let change = match action {
            Move::Place(candidate) => self.writing.plan_place(candidate, allow_repeats)?,
            Move::Erase(cells) => self.writing.plan_erase(cells)?,
            Move::Note(cells, digit, kind) => self.writing.plan_note(cells, digit, kind)?,
            Move::Strike(cells, digit) => self.writing.plan_strike(cells, digit)?,
            Move::MendMistakes => self.writing.plan_mend(&self.solution)?,
            Move::FillNotes => self.writing.plan_fill(false)?,
            Move::Colour(cells, colour) => self.writing.plan_colour(cells, colour)?,
            Move::MixColour(cells, colour) => self.writing.plan_mix(cells, colour)?,
            Move::ColourNote(cells, digit, colour) => {
                self.writing.plan_note_colour(cells, digit, colour)?
            }
            Move::Undo => {
                return self.go_to(self.done.checked_sub(1), nothing("there is nothing to undo"));
            }
            Move::Redo => {
                return self.go_to(Some(self.done + 1), nothing("there is nothing to redo"));
            }
            Move::Restart => {
                return self.go_to(Some(self.floor), nothing("the game is at its start"));
            }
            Move::SetCheckpoint => {
                self.checkpoint = Some(self.done);
                return Ok(());
            }
            Move::ReturnToCheckpoint if self.is_before_checkpoint() => {
                return Err(nothing("the checkpoint lies ahead, among the moves that you undid"));
            }
            Move::ReturnToCheckpoint => {
                let checkpoint = self.checkpoint.ok_or(nothing("no checkpoint is set"))?;
                return self.go_to(Some(checkpoint), nothing("the game is at its checkpoint"));
            }
            Move::ReturnToBeforeMistake => {
                return self.go_to(
                    Some(self.done - self.changes_since_mistake()),
                    nothing("there is no mistake"),
                );
            }
        };
        self.record(change);
        Ok(())
    }

    /// Fills in the notes, but for digits that are in none of their cage's combinations.
    pub(crate) fn fill_by_cages(&mut self) -> Result<(), Refusal> {
        self.writing.plan_fill(true).map(|change| self.record(change))
    }

    /// Fills in the rest, if only singles are left. A puzzle that never needed more keeps all but its
    /// last few for the player.
    pub(crate) fn finish_singles(&mut self) {
        let finish = |position| singles::finish(position, &self.solution);
        let is_due = |rest: &Vec<Candidate>| {
            let is_sound = self.mistaken_cells().is_empty();
            let is_last = rest.len() <= self.puzzle.layout().size();
            is_sound && !rest.is_empty() && (is_last || finish(self.start()).is_none())
        };
        if let Some(place) = finish(self.hint_position()).filter(is_due) {
            self.record(Change::Hint { technique: String::new(), place, remove: Vec::new() });
        }
    }

    /// Notes a hint that is on show, in place of any that was only glanced at here.
    pub(crate) fn note_hint(&mut self, kind: AsideKind, change: Change) {
        let aside = Aside { at: self.done, kind, change };
        self.asides.retain(|it| it.at != aside.at || it.kind != AsideKind::Glanced);
        let is_known = |it: &Aside| it.at == aside.at && it.change == aside.change;
        if !self.asides.iter().any(is_known) {
            self.asides.push(aside);
        }
    }

    pub(crate) fn record(&mut self, change: Change) {
        let (at, undone) = (self.done, self.changes.split_off(self.done));
        // Hints and mistakes are not forgotten with the moves that led to them.
        self.asides.iter_mut().for_each(|aside| aside.at = at.min(aside.at));
        let mistake = (!undone.is_empty())
            .then(|| first_mistake(self.writing.clone(), &undone, &self.solution));
        self.asides.extend(mistake.flatten().map(|change| Aside {
            at,
            kind: AsideKind::Undone,
            change,
        }));
        self.writing.apply(&change);
        self.checkpoint.take_if(|checkpoint| *checkpoint > at);
        self.changes.push(change);
        self.done += 1;
    }

    fn go_to(&mut self, done: Option<usize>, otherwise: Refusal) -> Result<(), Refusal> {
        self.done = done
            .filter(|&done| done != self.done && (self.floor..=self.changes.len()).contains(&done))
            .ok_or(otherwise)?;
        self.writing = Writing::after(&self.puzzle, &self.changes[..self.done]);
        Ok(())
    }
}
