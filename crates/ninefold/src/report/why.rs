//! Can't-be lists: the answer first, then the reasons, and last what was asked.

use serde::{Deserialize, Serialize};

use super::Start;
use crate::grid::{Candidate, Cell, Digit, Position};
use crate::logic::catalogue::rank;
use crate::logic::{Exclusion, Why, cant_be};
use crate::proof::{Family, Step};
use crate::scene::{cause_text, outline};
use crate::words::or;

/// A cell's can't-be list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WhyReport<S> {
    #[serde(flatten)]
    start: Start,
    row: usize,
    col: usize,
    /// What to say first: the answer, and what it takes to show.
    pub answer: String,
    /// The digits ruled out, lowest first.
    pub ruled_out: Vec<RuledOut>,
    /// The digits asked about that are not.
    pub remaining: Vec<Digit>,
    /// Every step that some digit needs.
    pub steps: Vec<S>,
    /// What to say after the steps, if there are any.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub conclusion: Option<String>,
}

/// What rules one digit out of a cell.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RuledOut {
    pub digit: Digit,
    /// The reason, as a clause.
    pub text: String,
    /// The indices of the steps that it takes; none if the position shows it.
    pub steps: Vec<usize>,
    /// The one of those with the hardest technique.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub hardest: Option<usize>,
    /// What to say after the last of them.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub conclusion: Option<String>,
}

impl RuledOut {
    pub(super) fn at_sight(position: &Position, cell: Cell) -> impl Iterator<Item = Self> + use<> {
        let entry = |(digit, cause)| Self::shown(digit, cause_text(digit, cause, &[]));
        cant_be(position, cell, &[]).into_iter().map(entry)
    }

    fn shown(digit: Digit, text: String) -> Self {
        Self { digit, text, steps: Vec::new(), hardest: None, conclusion: None }
    }

    fn of(exclusion: &Exclusion, why: &Why) -> Self {
        let (cell, digit, needed) = (why.cell(), exclusion.digit(), exclusion.steps());
        let hardest = needed.iter().max_by_key(|&&index| rank(why.steps()[index].technique));
        let (Some(&hardest), Some(&last)) = (hardest, needed.last()) else {
            return Self::shown(digit, cause_text(digit, exclusion.cause(), &[]));
        };
        let (effect, since) = match why.steps()[last].place.first() {
            None => ("rules it out".to_owned(), String::new()),
            Some(&Candidate { cell: filled, digit: placed }) => (
                format!("puts {placed} in {filled}"),
                match filled == cell {
                    true => format!(", since it is {placed}"),
                    false => format!(", since it sees the {placed} in {filled}"),
                },
            ),
        };
        let taken = outline(&Vec::from_iter(needed.iter().map(|&it| why.steps()[it].clone())));
        let text = match needed.len() {
            1 => format!("{taken} (step {}) {effect}", last + 1),
            _ if why.steps()[hardest].technique.family() == Family::Singles => {
                format!("it takes {taken}, and step {} {effect}", last + 1)
            }
            _ if hardest == last => format!("it takes {taken} (step {}), which {effect}", last + 1),
            _ => format!("it takes {taken} (step {}), and step {} {effect}", hardest + 1, last + 1),
        };
        let conclusion = Some(format!("So {cell} can't be {digit}{since}."));
        Self { digit, text, steps: needed.to_vec(), hardest: Some(hardest), conclusion }
    }
}

impl<S: for<'a> From<(Position, &'a Step)>> WhyReport<S> {
    pub fn new(why: &Why) -> Self {
        let (position, cell, steps) = (why.start(), why.cell(), why.steps());
        let ruled_out: Vec<RuledOut> =
            why.exclusions().iter().map(|exclusion| RuledOut::of(exclusion, why)).collect();
        let (left, mut report) = (or(why.remaining()), Self::at_sight(position, cell));
        let mut conclusion = None;
        let answer = match (&ruled_out[..], why.remaining().len()) {
            ([RuledOut { digit, text, .. }], 0) if steps.is_empty() => {
                format!("{cell} can't be {digit}: {text}.")
            }
            ([only], 0) => {
                conclusion.clone_from(&only.conclusion);
                format!("{cell} can't be {}.", only.digit)
            }
            (_, 1) if position.digit(cell).is_some() => report.answer,
            ([], _) => format!("Nothing here rules {left} out of {cell}."),
            (_, count) => {
                let verdict = if count == 1 { "is" } else { "can still be" };
                conclusion = Some(format!("So {cell} {verdict} {left}."));
                format!("{cell} {verdict} {left}.")
            }
        };
        report.answer = answer;
        if !steps.is_empty() {
            report.answer += &format!(" That takes {}.", outline(steps));
            report.conclusion = conclusion;
        }
        Self {
            ruled_out,
            remaining: why.remaining().iter().collect(),
            steps: why.walk().map(S::from).collect(),
            ..report
        }
    }

    /// What a position shows without a further step.
    pub fn at_sight(position: &Position, cell: Cell) -> Self {
        let remaining = position.digit(cell).map_or(position.candidates(cell), Into::into);
        let left = or(remaining);
        let answer = match remaining.len() {
            _ if position.puzzle().given(cell).is_some() => format!("{cell} is given as {left}."),
            _ if position.digit(cell).is_some() => format!("{cell} holds {left}."),
            0 => format!("No digit is left for {cell}, so there is a mistake somewhere."),
            1 => format!("Only {left} is left for {cell}."),
            _ => format!("{cell} can still be {left}."),
        };
        Self {
            start: Start::of(position),
            row: cell.row(),
            col: cell.col(),
            answer,
            ruled_out: RuledOut::at_sight(position, cell).collect(),
            remaining: remaining.iter().collect(),
            steps: Vec::new(),
            conclusion: None,
        }
    }
}
