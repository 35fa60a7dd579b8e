//! A puzzle being typed in, cell by cell.

use std::collections::BTreeMap;

use ninefold::internal::{Diagnosis, Picture, Role, Variant, capital};
use ninefold::{Candidate, Cell, CellSet, Details, Digit, Layout, Puzzle, SolveError, Stopped};
use ninefold_game::Save;

use super::action::{Action, step};
use super::jobs::{Jobs, Running};
use super::survey::Survey;
use crate::opening;

#[derive(Debug)]
pub struct Typing {
    pub layout: Layout,
    pub digits: BTreeMap<Cell, Digit>,
    pub cursor: Cell,
    /// What came with a puzzle that is being mended.
    pub details: Details,
    /// Why it could not be played when last tried.
    pub fault: Option<Fault>,
    /// None while it is being made.
    pub survey: Option<Result<Survey, Stopped>>,
    surveying: Option<Running>,
    pub scroll: usize,
}

#[derive(Debug, Default)]
pub struct Fault {
    pub text: String,
    /// How to mend each of the `suspects`, likeliest first.
    pub advice: Vec<String>,
    suspects: CellSet,
}

impl Typing {
    /// An empty grid. None if its puzzles have more than digits, since only those can be typed.
    pub fn new(variant: Variant) -> Option<Self> {
        if variant.has_map() || variant.has_clues() {
            return None;
        }
        Self::of(Layout::new(variant.size, variant.rules).ok()?, &[])
    }

    /// A puzzle to be mended.
    pub fn of(layout: Layout, givens: &[Candidate]) -> Option<Self> {
        Some(Self {
            cursor: layout.cells().first()?,
            layout,
            digits: givens.iter().map(|given| (given.cell, given.digit)).collect(),
            details: Details::default(),
            fault: None,
            survey: None,
            surveying: None,
            scroll: 0,
        })
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(&self.layout);
        let suspects = self.fault.as_ref().map(|fault| fault.suspects).unwrap_or_default();
        for (&cell, &digit) in &self.digits {
            let is_repeat =
                self.layout.peers(cell).iter().any(|peer| self.digits.get(&peer) == Some(&digit));
            let is_marked = if suspects.is_empty() { is_repeat } else { suspects.contains(cell) };
            picture.write(
                if is_marked { Role::Wrong } else { Role::Given },
                Candidate::new(cell, digit),
            );
            picture.fill(Role::Fault, Some(cell).filter(|_| is_marked).into_iter().collect());
        }
        picture.fill(Role::Peer, self.in_doubt());
        picture.frame(Role::Selected, self.cursor.into());
        picture
    }

    /// A digit or a blank goes on to the next cell, as on a typewriter.
    pub fn act(&mut self, action: &Action) {
        match *action {
            Action::Step(down, across) => {
                self.cursor = step(&self.layout, self.cursor, down, across)
            }
            Action::Select(cell) => self.cursor = cell,
            Action::Digit(digit) if self.layout.digits().contains(digit) => {
                self.write(Some(digit));
                self.advance(1);
            }
            Action::Erase => {
                self.write(None);
                self.advance(1);
            }
            Action::Backspace => {
                let is_last = self.layout.cells().iter().last() == Some(self.cursor);
                if !(is_last && self.digits.contains_key(&self.cursor)) {
                    self.advance(-1);
                }
                self.write(None);
            }
            Action::Delete => self.write(None),
            Action::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines),
            _ => {}
        }
    }

    /// The game, or nothing and a fault to show, with the cursor on the likeliest slip.
    pub fn finish(&mut self) -> Option<Save> {
        let givens = Vec::from_iter(self.givens());
        let begin = |puzzle: Puzzle| opening::begin(&puzzle.into(), &self.details);
        let text = match Puzzle::new(self.layout.clone(), givens.iter().copied()).map(begin) {
            Ok(Ok(save)) => return Some(save),
            Ok(Err(SolveError::Multiple)) => "This puzzle has more than one solution. \
                A digit is probably missing: compare it with your source."
                .to_owned(),
            Ok(Err(error)) => capital(&format!("{error}.")),
            Err(error) => format!("{error}."),
        };
        self.scroll = 0;
        self.fault = Some(match Diagnosis::of_givens(&self.layout, &givens) {
            Some(Diagnosis { text, advice, marked, suspects, .. }) => {
                let likeliest = suspects.first().and_then(|it| Cell::new(it.row, it.col));
                self.cursor = likeliest.unwrap_or(self.cursor);
                Fault { text, advice, suspects: marked }
            }
            None => Fault { text, ..Fault::default() },
        });
        None
    }

    pub fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    /// Starts the survey of what has been typed, unless that is done or under way.
    pub fn keep_surveying(&mut self, jobs: &Jobs) {
        if self.survey.is_none() && self.surveying.is_none() {
            match Puzzle::new(self.layout.clone(), self.givens()) {
                Ok(puzzle) => self.surveying = Some(jobs.survey(puzzle)),
                Err(_) => self.survey = Some(Ok(Survey::default())),
            }
        }
    }

    /// The cells in which solutions are known to differ.
    pub fn in_doubt(&self) -> CellSet {
        self.survey.and_then(Result::ok).unwrap_or_default().in_doubt
    }

    fn givens(&self) -> impl Iterator<Item = Candidate> {
        self.digits.iter().map(|(&cell, &digit)| Candidate::new(cell, digit))
    }

    fn write(&mut self, digit: Option<Digit>) {
        let before = match digit {
            Some(digit) => self.digits.insert(self.cursor, digit),
            None => self.digits.remove(&self.cursor),
        };
        self.fault = None;
        if before != digit {
            (self.survey, self.surveying) = (None, None);
        }
    }

    fn advance(&mut self, by: isize) {
        let cells: Vec<Cell> = self.layout.cells().iter().collect();
        let at = cells.iter().position(|cell| *cell == self.cursor).unwrap_or(0);
        self.cursor = *cells.get(at.saturating_add_signed(by)).unwrap_or(&self.cursor);
    }
}
