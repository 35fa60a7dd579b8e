//! How much of each rule a puzzle gets. Where its clues may stand, and what they say, is known from
//! its kinds.

use std::ops::RangeInclusive;

use crate::constraint::{ConstraintKind, Placing, Rules};

/// The look of one rule on a 9×9 grid that has no other.
#[derive(Clone, Debug)]
pub(super) struct Style {
    /// Each clue is one of these, which share their placing.
    pub kinds: &'static [ConstraintKind],
    pub count: usize,
    /// The cells of a line.
    pub lengths: RangeInclusive<usize>,
    /// Of ten lines, so many may take diagonal steps.
    pub slanting: usize,
    /// The rules under which the lack of a clue says something, so that every one must be shown.
    negatives: &'static [ConstraintKind],
    /// Whether a clue says the same from either end, and so stands above or to the left.
    pub is_two_way: bool,
    /// The side of the smallest grid whose digits fill its lines.
    pub smallest_grid: usize,
}

/// Cages are not here, since they share out the whole grid.
const STYLES: &[Style] = {
    use ConstraintKind as Kind;
    &[
        Style::lines(&[Kind::THERMOMETER], 8, 4..=7, 3),
        Style::lines(&[Kind::ARROW], 10, 3..=5, 7),
        Style {
            negatives: &[Kind::NON_CONSECUTIVE, Kind::NEGATIVE_RATIO],
            ..Style::marks(&[Kind::WHITE_DOT, Kind::BLACK_DOT], 32)
        },
        Style { negatives: &[Kind::NEGATIVE_XV], ..Style::marks(&[Kind::XV], 24) },
        Style::lines(&[Kind::WHISPERS], 8, 4..=7, 4),
        Style::lines(&[Kind::RENBAN], 10, 3..=6, 3),
        Style::marks(&[Kind::ODD, Kind::EVEN], 24),
        Style::marks(&[Kind::MINIMUM, Kind::MAXIMUM], 12),
        Style::lines(&[Kind::PALINDROME], 6, 5..=7, 10),
        Style::lines(&[Kind::BETWEEN], 8, 4..=6, 4),
        Style::lines(&[Kind::DOUBLE_ARROW], 8, 4..=6, 4),
        Style::lines(&[Kind::REGION_SUM], 8, 4..=7, 4),
        Style::lines(&[Kind::ZIPPER], 8, 5..=7, 4),
        Style { smallest_grid: 6, ..Style::lines(&[Kind::NABNER], 10, 4..=4, 3) },
        Style::lines(&[Kind::ENTROPIC], 8, 4..=7, 4),
        Style::lines(&[Kind::MODULAR], 8, 4..=7, 4),
        // These suit any grid, so they come last and are read off the one that the others leave.
        Style { is_two_way: true, ..Style::marks(&[Kind::SANDWICH], 18) },
        Style::marks(&[Kind::LITTLE_KILLER], 12),
        Style::marks(&[Kind::X_SUM], 14),
        Style::marks(&[Kind::SKYSCRAPER], 18),
        Style::marks(&[Kind::QUADRUPLE], 10),
    ]
};

/// No line is shorter, on any grid.
const SHORTEST: usize = 3;

impl Style {
    const fn marks(kinds: &'static [ConstraintKind], count: usize) -> Self {
        Self::lines(kinds, count, 0..=0, 0)
    }

    const fn lines(
        kinds: &'static [ConstraintKind],
        count: usize,
        lengths: RangeInclusive<usize>,
        slanting: usize,
    ) -> Self {
        Self {
            kinds,
            count,
            lengths,
            slanting,
            negatives: &[],
            is_two_way: false,
            smallest_grid: 4,
        }
    }

    /// The styles of these rules, in the order in which they are drawn.
    pub fn among(rules: Rules) -> impl Iterator<Item = &'static Self> {
        STYLES.iter().filter(move |style| rules.contains(Rules::of(style.kinds[0])))
    }

    /// A kind of each rule that has a style.
    pub fn first_kinds() -> impl Iterator<Item = ConstraintKind> {
        STYLES.iter().map(|style| style.kinds[0])
    }

    pub fn negatives_in(&self, rules: Rules) -> Rules {
        let negatives = self.negatives.iter().map(|&kind| Rules::of(kind));
        negatives.filter(|&rule| rules.contains(rule)).fold(Rules::CLASSIC, Rules::and)
    }

    pub fn placing(&self) -> Placing {
        self.kinds[0].0.placing
    }

    /// The style for a grid of this side, which so many rules share.
    pub fn scaled(&self, size: usize, sharing: usize) -> Self {
        let length = |cells: &usize| ((cells * size.min(9) + 4) / 9).max(SHORTEST);
        // A line shrinks with the grid, and the margin is only as long as a side.
        let count = match self.placing() {
            Placing::Cell | Placing::Edge | Placing::Corner => self.count * size * size / 81,
            Placing::Outside | Placing::Slant => self.count * size / 9,
            _ => self.count * size * size.max(9) / 81,
        };
        Self {
            count: (count * 2 / (sharing + 1)).max(2),
            lengths: length(self.lengths.start())..=length(self.lengths.end()),
            ..self.clone()
        }
    }
}
