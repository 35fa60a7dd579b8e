//! The course: its units in order, and what a player has done of them.

mod primers;
mod progress;
mod syllabus;

use ninefold::{Position, Technique, TechniqueSet};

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

/// A puzzle that needs a technique which few do, once the earlier units' are known.
pub(crate) fn stock_puzzle(technique: Technique) -> Option<Position> {
    let line = match technique {
        NakedTriple => {
            "1..9..7.2..2....9..7...4..5..3..68.....47.5..49...2..1...36..8.8.6..........1.9.6"
        }
        HiddenTriple => {
            "93..5.....4.........17.9.....35.8......63.9.....1...8..9...7..2.6.....78.5..8..1."
        }
        XWing => {
            ".4.....7..1...45..6...2....16.8....4.....3.8..37..96....1.9...579.6..4..4....7..3"
        }
        Swordfish => {
            "8.9..712.......8.9.....3...2......1...64....5...8..2...8....53.1.4.92....2.....4."
        }
        XChain => {
            "9............9.6.7.7..149....8....6..246.3.........734.4..61.9..9..7.5...6....4.."
        }
        _ => return None,
    };
    line.parse().ok()
}
