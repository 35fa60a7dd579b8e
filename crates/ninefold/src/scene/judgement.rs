//! Words for a move's verdict.

use super::words::capital;
use super::{cause_text, outline};
use crate::grid::Candidate;
use crate::logic::{Cause, Judgement, Move, MoveVerdict, objection, ruled_out};

impl Judgement {
    /// The verdict and what it rests on, in a sentence or two. The wording may change in any release.
    pub fn describe(&self) -> String {
        let (start, judged, verdict) = (&self.start, self.judged, self.verdict());
        let opening = capital(&verdict.to_string());
        if let Some(objection) = objection(start, judged) {
            return format!("{opening}: {objection}.");
        }
        let Candidate { cell, digit } = judged.candidate();
        let is_true = (verdict == MoveVerdict::Right) == matches!(judged, Move::Place(_));
        let truth = format!("{cell} {} {digit}", if is_true { "is" } else { "cannot be" });
        match ruled_out(start, judged) {
            Some(Cause::Marks) => format!("{opening}: {truth}, and it is no candidate there."),
            Some(cause) => format!("{opening}: {truth}, since {}.", cause_text(digit, cause, &[])),
            None if !self.is_proved() => {
                format!(
                    "{opening}: {truth}, though no proof was found with the techniques allowed."
                )
            }
            None => format!("{opening}: {truth}. That takes {}.", outline(self.steps())),
        }
    }
}
