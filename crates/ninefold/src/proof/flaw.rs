//! What the checker says of a proof that it refuses.

use std::fmt;

use super::Technique;
use crate::budget::Meter;
use crate::grid::{Candidate, Cell};

/// The most steps that may stand one inside another. The finders need five.
pub(super) const MOST_LEVELS: usize = 6;
/// A step, a case and a node for each level, and what is wrong in the last.
const MOST_PARTS: usize = 3 * MOST_LEVELS + 2;

/// Why a proof does not support its step, and where.
///
/// ```
/// use ninefold::{Explainer, Position, ProofPart};
///
/// let position: Position = "4....1....4.3..1".parse()?;
/// let step = Explainer::new().hint(&position)?.unwrap().step().clone();
/// let flaw = step.check(&"................".parse()?).unwrap_err();
/// assert_eq!(
///     flaw.parts().collect::<Vec<_>>(),
///     [ProofPart::Step(step.technique()), ProofPart::Conclusion(step.placements()[0])]
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flaw {
    kind: FlawKind,
    reason: &'static str,
    /// Innermost first. An array keeps the type `Copy`.
    parts: [Option<ProofPart>; MOST_PARTS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlawKind {
    Unsound,
    /// The checker gave up.
    TooCostly,
    /// The proof holds, but has not the shape of its technique.
    Misnamed,
}

/// A part of a step's proof. Indices count from 0, as in the serialized step, and saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofPart {
    /// The step itself or, after a node, the nested step that the node rests on.
    Step(Technique),
    /// A candidate that the step places or removes.
    Conclusion(Candidate),
    /// One of the sets that must each hold a true candidate.
    Base(u16),
    /// One branch of an argument by cases.
    Case(u16),
    /// One claim of a case.
    Node(u16),
    /// A cell of a pattern.
    Cell(Cell),
    /// A candidate that the proof does not account for.
    Candidate(Candidate),
}

impl Flaw {
    pub(super) fn new(reason: &'static str) -> Self {
        Self { kind: FlawKind::Unsound, reason, parts: [None; MOST_PARTS] }
    }

    pub(super) fn of_kind(self, kind: FlawKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn kind(&self) -> FlawKind {
        self.kind
    }

    /// The way to the part that failed: the step first, then each part within the one before.
    pub fn parts(&self) -> impl Iterator<Item = ProofPart> + use<> {
        self.parts.into_iter().rev().flatten()
    }

    /// The same flaw, seen from the part that holds it.
    pub(super) fn within(mut self, part: ProofPart) -> Self {
        if let Some(free) = self.parts.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(part);
        }
        self
    }
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw::new(otherwise)) }
}

/// Counts work that a long proof can multiply.
pub(super) fn spend(meter: &Meter, work: usize) -> Result<(), Flaw> {
    within_limit(meter.spend(work).is_ok(), "it takes too much work")
}

pub(super) fn within_limit(holds: bool, otherwise: &'static str) -> Result<(), Flaw> {
    require(holds, otherwise).map_err(|flaw| flaw.of_kind(FlawKind::TooCostly))
}

/// Refuses the first of `faulty`, if there is one.
pub(super) fn forbid<T>(
    faulty: impl IntoIterator<Item = T>,
    part: fn(T) -> ProofPart,
    reason: &'static str,
) -> Result<(), Flaw> {
    faulty.into_iter().next().map_or(Ok(()), |first| Err(Flaw::new(reason).within(part(first))))
}

/// Checks each item, and names by its index the first that fails.
pub(super) fn check_each<'a, T>(
    items: &'a [T],
    part: fn(u16) -> ProofPart,
    mut check: impl FnMut(usize, &'a T) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    items.iter().enumerate().try_for_each(|(index, item)| {
        check(index, item).map_err(|flaw| flaw.within(part(index.try_into().unwrap_or(u16::MAX))))
    })
}

impl std::error::Error for Flaw {}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self.parts().map(|part| part.to_string()).collect();
        let verdict = match self.kind {
            FlawKind::Unsound => "the proof does not hold:",
            FlawKind::TooCostly => "the proof cannot be checked:",
            FlawKind::Misnamed => "the proof holds, but",
        };
        write!(f, "{verdict} {} ({})", self.reason, parts.join(", "))
    }
}

impl fmt::Debug for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Flaw").field(&self.reason).field(&Vec::from_iter(self.parts())).finish()
    }
}

impl fmt::Display for ProofPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(technique) => write!(f, "step {technique}"),
            Self::Conclusion(candidate) => write!(f, "conclusion {candidate}"),
            Self::Base(index) => write!(f, "base {index}"),
            Self::Case(index) => write!(f, "case {index}"),
            Self::Node(index) => write!(f, "node {index}"),
            Self::Cell(cell) => write!(f, "cell {cell}"),
            Self::Candidate(candidate) => write!(f, "candidate {candidate}"),
        }
    }
}
