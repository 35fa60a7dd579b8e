//! Why a request is refused at once: no search could meet it, or none in any time that one waits.

use std::ops::RangeInclusive;

use super::givens::{self, Givens};
use super::{Generator, large};
use crate::grid::{CORNER_SIDE, CellSet, House, HouseKind, Layout, Rules};
use crate::proof::{Family, Technique};
use crate::rating::{Difficulty, Level, has_constrained_value};

/// The values up to 6.5 that some step has; above that, every tenth is one.
const VALUES: [u16; 35] = [
    10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50,
    51, 52, 53, 54, 56, 57, 58, 59, 60, 61, 62,
];
const HARDEST_KNOWN: u16 = 119;

impl Generator {
    /// `plain` has the rules that their names alone state.
    pub(super) fn objection(&self, plain: &Layout) -> Option<String> {
        let (levels, size) = (Self::levels(self.size, self.rules), self.size);
        let to_recipe = || self.recipe().objection_to(&self.target);
        let to_rules =
            || format!("too few {size}×{size} grids meet these rules to make puzzles of");
        ((!self.rules.are_houses()).then(to_recipe).flatten())
            .or_else(|| levels.is_empty().then(to_rules))
            .or_else(|| self.objection_to_rating(self.target.range.as_ref()?, levels))
            .or_else(|| self.objection_to_need(self.target.needs?, levels))
            .or_else(|| self.objection_to_givens(plain))
    }

    fn objection_to_rating(
        &self,
        range: &RangeInclusive<Difficulty>,
        levels: &[Level],
    ) -> Option<String> {
        let (size, least, most) = (self.size, range.start(), range.end());
        let mut values = VALUES.into_iter().chain(65..=HARDEST_KNOWN).map(Difficulty::from_tenths);
        Some(if !values.any(|value| range.contains(&value)) {
            format!(
                "no puzzle is rated from {least} to {most}: the scale has gaps below 6.5, and ends at 11.9"
            )
        } else if !self.rules.are_houses() && !has_constrained_value(range) {
            format!(
                "no puzzle with constraints is rated from {least} to {most}: their scale has gaps below 8.5"
            )
        } else if size > CORNER_SIDE && *least > large::HARDEST {
            format!("no {size}×{size} puzzle is made above {}", large::HARDEST)
        } else if levels.iter().all(|level| level.range().end() < least) {
            let names: Vec<&str> = levels.iter().map(|level| level.name()).collect();
            format!(
                "a {size}×{size} puzzle is never that hard; its levels are {}",
                names.join(", ")
            )
        } else {
            return None;
        })
    }

    fn objection_to_need(&self, technique: Technique, levels: &[Level]) -> Option<String> {
        let (size, is_jigsaw) = (self.size, self.rules.contains(Rules::JIGSAW));
        Some(match technique {
            Technique::LawOfLeftovers if !is_jigsaw => {
                "only a jigsaw can need the law of leftovers".to_owned()
            }
            Technique::Tridagon if size != 9 || is_jigsaw => {
                "only a 9×9 grid with boxes can need a tridagon".to_owned()
            }
            Technique::Tridagon => {
                "puzzles that need a tridagon are too rare to be found; its lesson has one"
                    .to_owned()
            }
            Technique::NestedChain if size > CORNER_SIDE => {
                format!("no {size}×{size} puzzle is made that needs nested chains")
            }
            Technique::Nishio | Technique::NestedChain
                if self.rules == Rules::CLASSIC && size <= CORNER_SIDE =>
            {
                format!(
                    "classic puzzles that need {technique} are too rare to be found; add a rule such as x"
                )
            }
            _ if size < smallest_side(technique) => {
                format!(
                    "on a {size}×{size} grid a smaller pattern always does what {technique} would"
                )
            }
            // These stand among the singles on the scale.
            Technique::CageRemainder | Technique::CageCombinations | Technique::Constraint => {
                return None;
            }
            _ if technique.family() == Family::Singles => return None,
            _ if !levels.contains(&Level::Medium) => {
                format!("singles finish every such {size}×{size} puzzle")
            }
            _ if self.target.range.as_ref()?.end().tenths() <= 15 => {
                format!("singles finish every puzzle this easy, so none needs {technique}")
            }
            _ => return None,
        })
    }

    fn objection_to_givens(&self, plain: &Layout) -> Option<String> {
        let (size, cells, counts) = (self.size, plain.cells().len(), self.target.givens.counts());
        let (fewest, by_level) =
            (givens::fewest(size, self.rules), self.target.fewest_givens(cells));
        Some(match self.target.givens {
            Givens::Any => return None,
            _ if counts.is_empty() => "the lower number of givens comes first".to_owned(),
            Givens::Pattern(pattern) if !pattern.is_subset(plain.cells()) => {
                format!("the pattern does not fit a {size}×{size} grid")
            }
            _ if *counts.start() > cells => format!("a {size}×{size} grid has only {cells} cells"),
            _ if *counts.end() < fewest => {
                format!("such a {size}×{size} puzzle needs at least {fewest} givens")
            }
            _ if *counts.end() < by_level => {
                format!("a puzzle this easy is made with at least {by_level} givens")
            }
            // It takes four blanks for none to be the last of a house.
            _ if counts.start() + 4 > cells && self.target.floor().tenths() > 10 => {
                "so full a grid is always a beginner's".to_owned()
            }
            Givens::Pattern(pattern) => {
                let has_only_boxes = self.rules.without(Rules::TALL_BOXES) == Rules::CLASSIC;
                let [first, second] = blank_twins(plain, pattern).filter(|_| has_only_boxes)?;
                format!(
                    "the pattern leaves {first} and {second} blank, so they could change places"
                )
            }
            _ if self.possible_givens(&self.symmetry.orbits(plain)).is_empty() => {
                format!("{} symmetry allows no such number of givens on this grid", self.symmetry)
            }
            _ => return None,
        })
    }
}

/// A subset or a fish has a complement among the rest of its house or lines, which on a small grid
/// is the easier of the two.
fn smallest_side(technique: Technique) -> usize {
    match technique {
        Technique::NakedTriple | Technique::Swordfish => 6,
        Technique::HiddenTriple => 7,
        Technique::NakedQuad | Technique::Jellyfish => 8,
        Technique::HiddenQuad => 9,
        _ => 0,
    }
}

/// Two blank rows of a band, or two blank columns of a stack.
fn blank_twins(layout: &Layout, givens: CellSet) -> Option<[House; 2]> {
    let is_blank = |line: &House| !layout.cells_of(*line).intersects(givens);
    let first_box = |line| layout.block_of(layout.cells_of(line).first()?);
    [HouseKind::Row, HouseKind::Column].into_iter().find_map(|kind| {
        let blank = (0..layout.size()).map(|index| House::nth(kind, index)).filter(is_blank);
        let mut neighbours = blank.clone().zip(blank.skip(1));
        neighbours.find(|&(a, b)| first_box(a) == first_box(b)).map(Into::into)
    })
}
