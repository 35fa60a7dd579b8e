//! A puzzle being typed in, cell by cell.

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent};
use ninefold::internal::{Save, Variant, capital};
use ninefold::{Candidate, Cell, CellSet, Digit, Layout, Puzzle, Rules, SolveError};

use super::keys::{self, Action};
use super::playing::step;

#[derive(Debug)]
pub struct Typing {
    pub layout: Layout,
    pub digits: BTreeMap<Cell, Digit>,
    pub cursor: Cell,
    /// Why it could not be played when last tried.
    pub fault: Option<String>,
}

impl Typing {
    /// An empty grid. A jigsaw's regions cannot be typed, so it gets boxes.
    pub fn new(variant: Variant) -> Option<Self> {
        let layout = Layout::new(variant.size, variant.rules)
            .or_else(|_| Layout::new(variant.size, Rules::CLASSIC));
        Self::of(&Puzzle::new(layout.ok()?, []).ok()?)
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

    /// The cells whose digit stands twice in a house.
    pub fn repeats(&self) -> CellSet {
        let is_repeated = |(cell, digit): &(&Cell, &Digit)| {
            self.layout.peers(**cell).iter().any(|peer| self.digits.get(&peer) == Some(digit))
        };
        self.digits.iter().filter(is_repeated).map(|(cell, _)| *cell).collect()
    }

    /// What a key means here: the keys for a blank go on to the next cell, as on a typewriter.
    pub fn press(&mut self, key: KeyEvent) -> Option<Action> {
        match key.code {
            KeyCode::Backspace => {
                let is_last = self.layout.cells().iter().last() == Some(self.cursor);
                if !(is_last && self.digits.contains_key(&self.cursor)) {
                    self.advance(-1);
                }
                self.digits.remove(&self.cursor);
            }
            KeyCode::Delete => drop(self.digits.remove(&self.cursor)),
            KeyCode::Char(' ' | '_' | '*') => return Some(Action::Erase),
            _ => return keys::action(key),
        }
        None
    }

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
