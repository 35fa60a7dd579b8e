//! The course: its units in order, and what a player has done of them.

mod primers;
mod progress;
mod syllabus;

use ninefold::{Technique, TechniqueSet};

pub use self::primers::Primer;
pub use self::progress::{Achievement, Progress};
pub use self::syllabus::{Activity, Assignment, Chapter, Standing, UnitEntry};
use Technique::*;
use Unit::{Terms, Trained};

/// The exercises that come between a lesson and its puzzle.
const EXERCISES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    /// A page to read, by its [`Primer`]'s id.
    Terms(&'static str),
    /// A lesson, exercises, and a puzzle that needs the technique.
    Trained(Technique),
}

/// The last chapter is a branch, which needs only the first two.
const CHAPTERS: [(&str, &[Unit]); 6] = [
    (
        "First steps",
        &[
            Terms("rules"),
            Trained(FullHouse),
            Terms("candidates"),
            Trained(HiddenSingle),
            Trained(NakedSingle),
        ],
    ),
    (
        "With notes",
        &[
            Trained(Pointing),
            Trained(Claiming),
            Trained(NakedPair),
            Trained(HiddenPair),
            Trained(NakedTriple),
            Trained(HiddenTriple),
        ],
    ),
    (
        "Patterns",
        &[
            Trained(XWing),
            Terms("links"),
            Trained(Skyscraper),
            Trained(TwoStringKite),
            Trained(XyWing),
            Trained(WWing),
            Trained(XyzWing),
        ],
    ),
    (
        "Harder patterns",
        &[
            Trained(UniqueRectangle),
            Trained(Swordfish),
            Trained(EmptyRectangle),
            Trained(Coloring),
            Trained(FinnedFish),
        ],
    ),
    (
        "Chains",
        &[
            Terms("notation"),
            Trained(XChain),
            Trained(XyChain),
            Trained(Aic),
            Terms("almost-locked"),
            Trained(AlsXz),
            Trained(ForcingChain),
        ],
    ),
    (
        "Killer",
        &[
            Terms("cages"),
            Trained(CageRemainder),
            Trained(CageCombinations),
            Trained(InniesOuties),
            Trained(RequiredDigit),
            Trained(SplitCage),
            Trained(CombinationClash),
        ],
    ),
];

impl Unit {
    fn all() -> impl Iterator<Item = Self> + Clone {
        CHAPTERS.iter().flat_map(|chapter| chapter.1).copied()
    }

    fn id(self) -> &'static str {
        match self {
            Terms(id) => id,
            Trained(technique) => technique.id(),
        }
    }

    fn title(self) -> &'static str {
        match self {
            Terms(id) => Primer::title_of(id),
            Trained(technique) => technique.name(),
        }
    }
}

/// The techniques that the course counts on when it comes to this one; none if it does not teach it.
pub(crate) fn taught_before(technique: Technique) -> Option<TechniqueSet> {
    let [first, second, .., killer] = CHAPTERS.map(|chapter| chapter.1);
    let units = match killer.contains(&Trained(technique)) {
        true => [first, second, killer].concat(),
        false => Unit::all().collect(),
    };
    let earlier = &units[..units.iter().position(|&unit| unit == Trained(technique))?];
    Some(earlier.iter().filter_map(|unit| unit.id().parse::<Technique>().ok()).collect())
}
