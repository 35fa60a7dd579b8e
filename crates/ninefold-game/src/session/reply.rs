//! What a session says back.

use ninefold::internal::{capital, counted};
use ninefold::{Candidate, Cell, CellSet};
use serde::Serialize;

use crate::course::Achievement;
use crate::game::{Game, Move, Refusal};

/// What came of a request or a job.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reply {
    /// Whether there is something new to store.
    pub is_changed: bool,
    pub remark: Option<Remark>,
    /// The cell that a move or a hint has filled.
    pub filled: Option<Cell>,
    /// The houses which that completes, or the whole grid once it is solved.
    pub completed: CellSet,
    /// What to record in the player's [`Progress`](crate::Progress).
    pub achievement: Option<Achievement>,
}

/// A sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
    /// The cell that stood in the way of a move.
    pub cell: Option<Cell>,
}

/// How a remark is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// For screen readers only, since the board shows it.
    Quiet,
    Plain,
    Good,
    Bad,
}

impl Remark {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), cell: None }
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        let is_harmless = matches!(refusal, Refusal::Nothing(_) | Refusal::Given(_));
        let tone = if is_harmless { Tone::Plain } else { Tone::Bad };
        let remark = Remark { tone, text: capital(&format!("{refusal}.")), cell: refusal.cell() };
        Self { remark: Some(remark), ..Self::default() }
    }
}

impl Reply {
    pub(super) const CHANGED: Self = Self {
        is_changed: true,
        remark: None,
        filled: None,
        completed: CellSet::EMPTY,
        achievement: None,
    };

    pub(super) fn saying(tone: Tone, text: impl Into<String>) -> Self {
        Self { remark: Some(Remark::new(tone, text)), ..Self::default() }
    }

    /// The reply to a move, or without one to a hint that was carried out.
    pub(super) fn to_move(
        action: Option<Move>,
        before: &Game,
        after: &Game,
        faults: CellSet,
    ) -> Self {
        let (layout, empty) = (after.puzzle().layout(), after.writing().empty_cells());
        let filled = match action {
            Some(Move::Place(placed)) => Some(placed.cell),
            None => (before.writing().empty_cells() - empty).first(),
            Some(_) => None,
        };
        let houses = filled
            .into_iter()
            .flat_map(|cell| layout.houses_of(cell))
            .map(|house| layout.cells_of(house));
        let completed = match after.is_solved() {
            true => layout.cells(),
            false => houses.filter(|cells| !cells.intersects(empty | faults)).collect(),
        };
        let breach = match action {
            Some(Move::Place(placed)) => after.writing().breach_by(placed),
            _ => None,
        };
        let (tone, text) = if let Some(breach) = breach {
            (Tone::Bad, capital(&format!("{}.", breach.text)))
        } else if empty.is_empty() && !after.is_solved() {
            (Tone::Bad, "The grid is full, but something is wrong. Check shows where.".to_owned())
        } else if before.has_checkpoint() && !after.has_checkpoint() {
            (Tone::Bad, "The checkpoint is gone, with the moves that you undid.".to_owned())
        } else {
            words(action, before, after, faults)
        };
        Self { remark: Some(Remark::new(tone, text)), filled, completed, ..Self::CHANGED }
    }
}

fn words(action: Option<Move>, before: &Game, after: &Game, faults: CellSet) -> (Tone, String) {
    let moves = counted(before.done.abs_diff(after.done), "move");
    let (good, quiet) =
        (|text: &str| (Tone::Good, text.to_owned()), |text: &str| (Tone::Quiet, text.to_owned()));
    let Some(action) = action else { return quiet("Hint applied.") };
    match action {
        Move::SetCheckpoint => good("Checkpoint set, in case a guess fails."),
        Move::ReturnToCheckpoint => good(&format!("Back at the checkpoint: {moves} undone.")),
        Move::ReturnToBeforeMistake => good(&format!("Back on track: {moves} undone.")),
        Move::MendMistakes => good("Mended. The rest of your work stands."),
        Move::Restart => good("Back at the start. Redo brings your moves back."),
        Move::Place(Candidate { cell, digit }) => quiet(&format!(
            "{digit} in {cell}{}.",
            if faults.contains(cell) { " is wrong" } else { "" }
        )),
        Move::Note(cells, digit, kind) => {
            let is_on = cells.iter().any(|cell| after.writing().notes(cell, kind).contains(digit));
            quiet(&format!("Note {digit} {}.", if is_on { "added" } else { "removed" }))
        }
        Move::Strike(cells, digit) => {
            let is_on = cells.iter().any(|cell| after.position().candidates(cell).contains(digit));
            quiet(&format!("{digit} {}.", if is_on { "noted" } else { "struck out" }))
        }
        Move::Erase(_) => quiet("Erased."),
        Move::FillNotes => quiet("Notes filled in."),
        Move::Colour(..) | Move::MixColour(..) | Move::ColourNote(..) => quiet("Colour changed."),
        Move::Undo => quiet("Undone."),
        Move::Redo => quiet("Redone."),
    }
}
