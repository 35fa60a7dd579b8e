//! What counts as a hint.

use ninefold::{Candidate, Cell, CellSet, Digit, Position};

use super::{Panel, Reply, Session, Stage};
use crate::aside::AsideKind;
use crate::change::Change;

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
        self.hinted.extend(subjects);
        self.save.facts.hints = self.save.facts.hints.saturating_add(1);
        Reply::CHANGED
    }

    /// Keeps for the review what the panel gives away. Whether there was anything.
    pub(super) fn note_hint(&mut self) -> bool {
        let (kind, change) = match &self.panel {
            Some(Panel::Hint { advice, stage }) if !advice.is_correction() => {
                let kind = if *stage == Stage::How { AsideKind::Shown } else { AsideKind::Glanced };
                (kind, advice.change.clone())
            }
            Some(Panel::WhyNot { asked: Some(cell), proof: Some(Ok(why)) })
                if !why.steps.is_empty() =>
            {
                let proved = why.ruled_out.iter().filter(|it| !it.steps.is_empty());
                (
                    AsideKind::Shown,
                    Change::striking(proved.map(|it| Candidate::new(*cell, it.digit)).collect()),
                )
            }
            _ => return false,
        };
        self.save.game.note_hint(kind, change);
        true
    }

    /// Anyone can see a clash, so that is no help.
    pub(super) fn count_flagged(&mut self) -> Reply {
        self.count_hint(self.mistakes(self.flagged_cells() - self.game().writing().clashes()))
    }

    /// The wrong digits that the setting shows.
    pub(super) fn flagged_cells(&self) -> CellSet {
        if self.preferences.flag_mistakes { self.game().wrong_cells() } else { CellSet::EMPTY }
    }

    /// What telling of every mistake would be about.
    pub(super) fn all_mistakes(&self) -> Vec<Subject> {
        self.mistakes(self.game().mistaken_cells())
    }

    fn mistakes(&self, cells: CellSet) -> Vec<Subject> {
        cells.iter().map(|cell| Subject::Mistake(cell, self.game().writing().digit(cell))).collect()
    }
}
