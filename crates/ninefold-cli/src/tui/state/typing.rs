//! A puzzle being typed in, cell by cell.

use std::collections::BTreeMap;

use ninefold::internal::{Picture, Role, Variant, capital};
use ninefold::{Candidate, Cell, Digit, Layout, Puzzle, SolveError};
use ninefold_game::Save;

use super::action::{Action, step};

#[derive(Debug)]
pub struct Typing {
    pub layout: Layout,
    pub digits: BTreeMap<Cell, Digit>,
    pub cursor: Cell,
    /// Why it could not be played when last tried.
    pub fault: Option<String>,
}

impl Typing {
    /// An empty grid. A map of regions cannot be typed, so it gets boxes.
    pub fn new(variant: Variant) -> Option<Self> {
        Self::of(&Puzzle::new(variant.boxed_layout().ok()?, []).ok()?)
    }

    /// A puzzle to be mended.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let digits = puzzle.givens().iter().filter_map(|cell| Some((cell, puzzle.given(cell)?)));
        let layout = puzzle.layout().clone();
        Some(Self {
            cursor: layout.cells().first()?,
            layout,
            digits: digits.collect(),
            fault: None,
        })
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(&self.layout);
        for (&cell, &digit) in &self.digits {
            let is_repeat =
                self.layout.peers(cell).iter().any(|peer| self.digits.get(&peer) == Some(&digit));
            picture.write(
                if is_repeat { Role::Wrong } else { Role::Given },
                Candidate::new(cell, digit),
            );
            picture.fill(Role::Fault, Some(cell).filter(|_| is_repeat).into_iter().collect());
        }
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
                (self.fault, _) = (None, self.digits.insert(self.cursor, digit));
                self.advance(1);
            }
            Action::Erase => {
                (self.fault, _) = (None, self.digits.remove(&self.cursor));
                self.advance(1);
            }
            Action::Backspace => {
                let is_last = self.layout.cells().iter().last() == Some(self.cursor);
                if !(is_last && self.digits.contains_key(&self.cursor)) {
                    self.advance(-1);
                }
                self.digits.remove(&self.cursor);
            }
            Action::Delete => drop(self.digits.remove(&self.cursor)),
            _ => {}
        }
    }

    /// The game, or nothing and a fault to show.
    pub fn finish(&mut self) -> Option<Save> {
        let givens = self.digits.iter().map(|(&cell, &digit)| Candidate::new(cell, digit));
        let save = match Puzzle::new(self.layout.clone(), givens) {
            Ok(puzzle) => Save::new(&puzzle.into(), None).map_err(|error| match error {
                SolveError::Multiple => "This puzzle has more than one solution. \
                    A digit is probably missing: compare it with your source."
                    .to_owned(),
                SolveError::Unsolvable => "This puzzle has no solution. \
                    A digit is probably wrong or in the wrong cell: compare it with your source."
                    .to_owned(),
                other => capital(&format!("{other}.")),
            }),
            Err(error) => Err(format!("{error}.")),
        };
        self.fault = save.as_ref().err().cloned();
        save.ok()
    }

    fn advance(&mut self, by: isize) {
        let cells: Vec<Cell> = self.layout.cells().iter().collect();
        let at = cells.iter().position(|cell| *cell == self.cursor).unwrap_or(0);
        self.cursor = *cells.get(at.saturating_add_signed(by)).unwrap_or(&self.cursor);
    }
}
