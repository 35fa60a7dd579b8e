//! What counts as a hint.

use ninefold::{Cell, CellSet, Digit, Position};

use super::{Reply, Session};

/// What a hint was about. Seeing the same again is no new hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    NextStep(Position),
    Cell(Position, Cell),
    /// A cell that has gone wrong, with any digit in it.
    Mistake(Cell, Option<Digit>),
}

impl Session {
    /// Counts one hint, unless the player has been told all of this before.
    pub(super) fn count_hint(&mut self, mut subjects: Vec<Subject>) -> Reply {
        subjects.retain(|subject| !self.hinted.contains(subject));
        if subjects.is_empty() {
            return Reply::default();
        }
        let game = &mut self.save.game;
        let is_step = subjects.iter().any(|subject| !matches!(subject, Subject::Mistake(..)));
        if is_step && !game.peeks.contains(&game.done) {
            game.peeks.push(game.done);
        }
        self.hinted.extend(subjects);
        self.save.facts.hints = self.save.facts.hints.saturating_add(1);
        Reply::CHANGED
    }

    /// Anyone can see a clash, so that is no help.
    pub(super) fn count_flagged(&mut self) -> Reply {
        self.count_hint(self.mistakes(self.flagged_cells() - self.game().writing().clashes()))
    }

    /// The wrong digits that the setting shows.
    pub(super) fn flagged_cells(&self) -> CellSet {
        if self.preferences.flag_mistakes { self.game().wrong_cells() } else { CellSet::EMPTY }
    }

    pub(super) fn mistaken_cells(&self) -> CellSet {
        self.game().wrong_cells() | self.game().spoilt_cells()
    }

    pub(super) fn mistakes(&self, cells: CellSet) -> Vec<Subject> {
        cells.iter().map(|cell| Subject::Mistake(cell, self.game().writing().digit(cell))).collect()
    }
}
