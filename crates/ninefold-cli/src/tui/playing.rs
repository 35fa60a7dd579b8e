//! A game on the screen: the cursor, the mode, and what is shown beside the board.

use std::time::Instant;

use ninefold::internal::{Advice, Game, Move, NoteKind, Refusal, Variant, capital, counted};
use ninefold::{Candidate, Cell, Digit, Layout, LogicError, Position};

use super::jobs::{Job, Jobs};
use super::keys::Action;
use crate::storage::Kept;

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digits,
    Notes,
    Colours,
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Where,
    Which,
    Why,
}

/// What fills the space beside the board.
#[derive(Debug)]
pub enum Aside {
    Cell,
    WhyNot,
    /// With the job that looks for a hint, to end with it.
    Thinking {
        _job: Job,
    },
    Hint(Box<Advice>, Stage),
    /// The offer to take back so many moves.
    Mistake(usize),
    /// With how the game compares with earlier ones.
    Finished(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Plain(String),
    Good(String),
    Bad(String),
}

#[derive(Debug)]
pub struct Playing {
    pub kept: Kept,
    pub cursor: Cell,
    pub mode: Mode,
    /// The digit that is lit wherever it stands or is noted.
    pub current: Option<Digit>,
    pub is_pinned: bool,
    pub is_paused: bool,
    pub aside: Aside,
    pub scroll: usize,
    /// The answer to the last key.
    pub remark: Option<Remark>,
    /// The cell that stood in the way of the last move, and since when.
    pub flash: Option<(Cell, Instant)>,
    /// Whether there is a change to save.
    pub is_changed: bool,
    /// Where the last hint was given: seeing it again is no new one.
    hinted: Option<Position>,
    _rating: Option<Job>,
}

/// The cell so many rows and columns on, round the edges.
pub fn step(layout: &Layout, from: Cell, down: isize, across: isize) -> Cell {
    let on = |at: usize, by: isize| {
        (at as isize - 1 + by).rem_euclid(layout.size() as isize) as usize + 1
    };
    Cell::new(on(from.row(), down), on(from.col(), across)).unwrap_or(from)
}

impl Playing {
    pub fn new(kept: Kept, jobs: &Jobs) -> Option<Self> {
        let (save, game) = (&kept.save, &kept.save.game);
        let layout = game.puzzle().layout();
        let variant = Variant::of(layout);
        let greeting = match save.practised() {
            _ if game.undoable() > 0 => None,
            Some(technique) => {
                Some(format!("The next step: {}. Can you find it?", technique.name()))
            }
            None => (variant != Variant::CLASSIC).then(|| variant.explained()),
        };
        Some(Self {
            cursor: game.sheet().empty_cells().first().or(layout.cells().first())?,
            mode: Mode::Digits,
            current: None,
            is_pinned: false,
            is_paused: false,
            aside: Aside::Cell,
            scroll: 0,
            remark: greeting.map(Remark::Plain),
            flash: None,
            is_changed: true,
            hinted: None,
            _rating: save.facts.rating.is_none().then(|| jobs.rate(game.puzzle().clone())),
            kept,
        })
    }

    pub fn game(&self) -> &Game {
        &self.kept.save.game
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.aside, Aside::Finished(_))
    }

    /// Whether Esc has something here to close.
    pub fn can_cancel(&self) -> bool {
        self.is_paused
            || !self.is_finished()
                && (self.mode != Mode::Digits || !matches!(self.aside, Aside::Cell))
    }

    pub fn act(&mut self, action: Action, jobs: &Jobs) {
        if self.is_finished() || std::mem::take(&mut self.is_paused) {
            return;
        }
        (self.remark, self.flash) = (None, None);
        let (cursor, layout) = (self.cursor, self.game().puzzle().layout());
        match action {
            Action::Step(down, across) => self.select(step(layout, cursor, down, across)),
            Action::NextEmpty { backwards } => self.next_empty(backwards),
            Action::Select(cell) => self.select(cell),
            Action::Digit(digit) => self.enter(digit, self.mode),
            Action::Note(Candidate { cell, digit }) => {
                self.select(cell);
                self.enter(digit, Mode::Notes);
            }
            Action::Erase => match self.game().sheet().colour(cursor) {
                Some(colour) if self.mode == Mode::Colours => {
                    self.make(Move::Colour(cursor.into(), colour), "");
                }
                _ => self.make(Move::Erase(cursor.into()), ""),
            },
            Action::Toggle(mode) => self.mode = if self.mode == mode { Mode::Digits } else { mode },
            Action::FillNotes => self.make(Move::FillNotes, ""),
            Action::Pin => self.pin(),
            Action::Undo => self.make(Move::Undo, ""),
            Action::Redo => self.make(Move::Redo, ""),
            Action::SetCheckpoint => {
                self.make(Move::SetCheckpoint, "Checkpoint set. b comes back here.");
            }
            Action::ReturnToCheckpoint => {
                self.make(
                    Move::ReturnToCheckpoint,
                    "Back at the checkpoint. r goes forward again.",
                );
            }
            Action::Hint => self.hint(jobs),
            Action::WhyNot if matches!(self.aside, Aside::WhyNot) => self.show(Aside::Cell),
            Action::WhyNot => self.show(Aside::WhyNot),
            Action::Check => self.check(),
            Action::Pause => (self.is_paused, self.is_changed) = (true, true),
            Action::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines),
            Action::Confirm => match self.aside {
                Aside::Mistake(_) => {
                    let remark = "Back to just before the first wrong move. r goes forward again.";
                    self.make(Move::ReturnToBeforeMistake, remark);
                }
                Aside::Hint(..) => self.hint(jobs),
                _ => {}
            },
            Action::Cancel if matches!(self.aside, Aside::Cell) => self.mode = Mode::Digits,
            Action::Cancel => self.show(Aside::Cell),
            Action::Open(_) | Action::Pick(_) | Action::Quit => {}
        }
    }

    /// Makes a move, and then says `remark` or why it was refused.
    pub fn make(&mut self, action: Move, remark: &str) {
        let had_checkpoint = self.game().has_checkpoint();
        if let Err(refusal) = self.kept.save.game.apply(action) {
            self.remark = Some(match refusal {
                Refusal::Repeated { digit, cell, house } => {
                    self.flash = Some((cell, Instant::now()));
                    Remark::Bad(capital(&format!("{house} already has {digit}, in {cell}.")))
                }
                Refusal::Given(_) => Remark::Plain(format!("{refusal}.")),
                _ => Remark::Plain(capital(&format!("{refusal}."))),
            });
            return;
        }
        (self.is_changed, self.flash) = (true, None);
        self.remark = (!remark.is_empty()).then(|| Remark::Good(remark.to_owned()));
        if had_checkpoint && !self.game().has_checkpoint() {
            let remark = "The checkpoint is gone, with the moves that you undid. s sets a new one.";
            self.remark = Some(Remark::Bad(remark.to_owned()));
        }
        match &self.aside {
            Aside::WhyNot => {}
            Aside::Hint(advice, _) if advice.fits(self.game()) => {}
            _ => self.show(Aside::Cell),
        }
        if self.game().sheet().empty_cells().is_empty() && !self.game().is_solved() {
            self.remark =
                Some(Remark::Bad("The board is full, but not right. c checks it.".into()));
        }
    }

    pub fn receive_hint(&mut self, advice: Result<Option<Advice>, LogicError>) {
        self.show(Aside::Cell);
        match advice {
            Ok(Some(advice)) => {
                let position = Some(self.game().position());
                if self.hinted != position {
                    let hints = &mut self.kept.save.facts.hints;
                    (*hints, self.hinted, self.is_changed) =
                        (hints.saturating_add(1), position, true);
                }
                self.show(Aside::Hint(Box::new(advice), Stage::Where));
            }
            Ok(None) => self.remark = Some(Remark::Bad("No step can be proved here.".to_owned())),
            Err(error) => self.remark = Some(Remark::Bad(format!("No hint: {error}."))),
        }
    }

    fn show(&mut self, aside: Aside) {
        (self.aside, self.scroll) = (aside, 0);
    }

    fn select(&mut self, cell: Cell) {
        self.cursor = cell;
        self.light(self.game().sheet().digit(cell));
    }

    fn light(&mut self, digit: Option<Digit>) {
        if !self.is_pinned {
            self.current = digit.or(self.current);
        }
    }

    fn pin(&mut self) {
        self.is_pinned = !self.is_pinned && self.current.is_some();
        self.remark = Some(Remark::Plain(match self.current.filter(|_| self.is_pinned) {
            Some(digit) => format!("{digit} stays lit until you press f again."),
            None => "The digit under the cursor is lit. f keeps it lit.".to_owned(),
        }));
    }

    fn next_empty(&mut self, backwards: bool) {
        let mut cells: Vec<Cell> = self.game().sheet().empty_cells().iter().collect();
        if backwards {
            cells.reverse();
        }
        let is_ahead = |cell: &&Cell| **cell != self.cursor && (**cell < self.cursor) == backwards;
        self.cursor = *cells.iter().find(is_ahead).or(cells.first()).unwrap_or(&self.cursor);
    }

    fn enter(&mut self, digit: Digit, mode: Mode) {
        let (cell, sheet) = (self.cursor, self.game().sheet());
        // Corner notes come from the browser, and share the places of the others here.
        let is_corner = sheet.notes(cell, NoteKind::Corner).contains(digit);
        let kind = if is_corner { NoteKind::Corner } else { NoteKind::Centre };
        let action = match mode {
            Mode::Digits => Move::Place(Candidate::new(cell, digit)),
            Mode::Notes => Move::Note(cell.into(), digit, kind),
            Mode::Colours => return self.make(Move::Colour(cell.into(), digit.get() as u8), ""),
        };
        self.light(Some(digit));
        self.make(action, "");
    }

    fn hint(&mut self, jobs: &Jobs) {
        match &mut self.aside {
            Aside::Thinking { .. } => {}
            Aside::Hint(_, stage @ Stage::Where) => *stage = Stage::Which,
            Aside::Hint(_, stage @ Stage::Which) => *stage = Stage::Why,
            Aside::Hint(advice, Stage::Why) => {
                let advice = advice.clone();
                if let Some(placed) = advice.placement() {
                    self.cursor = placed.cell;
                    self.light(Some(placed.digit));
                }
                self.make(Move::Follow(advice), "");
            }
            _ => self.show(Aside::Thinking { _job: jobs.hint(self.kept.save.clone()) }),
        }
    }

    fn check(&mut self) {
        match self.game().changes_since_mistake() {
            0 => {
                let left = counted(self.game().sheet().empty_cells().len(), "cell");
                self.remark = Some(Remark::Good(format!("So far so good, with {left} to go.")));
            }
            moves => self.show(Aside::Mistake(moves)),
        }
    }
}
