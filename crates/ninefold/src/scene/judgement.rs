//! Words for a move's verdict.

use super::cause_text;
use super::words::{capital, counted};
use crate::grid::Candidate;
use crate::logic::catalogue::hardest;
use crate::logic::{Cause, Judgement, Move, MoveVerdict, objection, ruled_out};
use crate::proof::{Family, Step, Technique};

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

/// "a hidden single", "4 singles", "7 steps, the hardest an X-wing".
pub fn outline(steps: &[Step]) -> String {
    let Some(hardest) = hardest(steps) else { return "no step".to_owned() };
    match steps.len() {
        1 => with_article(hardest),
        count if hardest.family() == Family::Singles => counted(count, "single"),
        count => format!("{}, the hardest {}", counted(count, "step"), with_article(hardest)),
    }
}

/// One step of a technique, within a sentence: "a naked pair", "an X-wing", "a pointing step".
pub fn with_article(technique: Technique) -> String {
    use Technique::*;
    let name = technique.name();
    let keeps_capital = name.chars().nth(1).is_some_and(|it| !it.is_ascii_lowercase());
    let name = match keeps_capital || matches!(technique, SueDeCoq | Nishio) {
        true => name.to_owned(),
        false => name.to_ascii_lowercase(),
    };
    let article = if name.starts_with(['a', 'e', 'i', 'A', 'X']) { "an" } else { "a" };
    match technique {
        CageCombinations | InniesOuties | CombinationClash => format!("a step by {name}"),
        LawOfLeftovers => format!("a step by the {name}"),
        Pointing | Claiming | Coloring | Constraint | ConstraintPointing => {
            format!("{article} {name} step")
        }
        _ => format!("{article} {name}"),
    }
}
