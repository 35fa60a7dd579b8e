//! Steps taken together: their outline, where a hint leads, and the rounds of a path.

use std::ops::Range;

use super::words::counted;
use crate::logic::Hint;
use crate::logic::catalogue::hardest;
use crate::proof::{Family, Step, Technique};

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

/// Where a hint leads; nothing if its step is itself the placement.
pub fn hint_outlook(hint: &Hint) -> Option<String> {
    if !hint.step().place.is_empty() {
        return None;
    }
    Some(match (hint.leads_to(), hint.steps_between()) {
        (None, _) if hint.is_far_off => "The next placement is still some way off.".to_owned(),
        (None, _) => "The techniques allowed lead to no placement from here.".to_owned(),
        (Some(placed), 0) => format!("This leads to placing {} in {}.", placed.digit, placed.cell),
        (Some(placed), more) => {
            format!(
                "With {}, this leads to placing {} in {}.",
                counted(more, "more step"),
                placed.digit,
                placed.cell
            )
        }
    })
}

/// A path cut into rounds that each place a few digits.
pub fn rounds(steps: &[Step]) -> Vec<Range<usize>> {
    const DIGITS_PER_ROUND: usize = 4;
    let (mut rounds, mut start, mut placed) = (Vec::new(), 0, 0);
    for (index, step) in steps.iter().enumerate() {
        placed += step.place.len();
        if placed >= DIGITS_PER_ROUND || index + 1 == steps.len() {
            rounds.push(start..index + 1);
            (start, placed) = (index + 1, 0);
        }
    }
    rounds
}
