//! How much of a kind the generator draws.

use std::ops::RangeInclusive;

use super::ConstraintKind;

/// The look of a rule on a 9×9 grid that has no other. Kinds of one rule that are drawn together
/// have the same. Seeds depend on it.
#[derive(Clone, Debug)]
pub(crate) struct Spread {
    pub count: usize,
    /// The cells of a line.
    pub lengths: RangeInclusive<usize>,
    /// Of ten lines, so many may take diagonal steps.
    pub slanting: usize,
    /// The rules under which the lack of a clue says something, so that every one must be shown.
    pub negatives: &'static [ConstraintKind],
    /// Whether a clue says the same from either end, and so stands above or to the left.
    pub is_two_way: bool,
    /// The side of the smallest grid whose digits fill its lines.
    pub smallest_grid: usize,
}

impl Spread {
    pub const fn marks(count: usize) -> Self {
        Self::lines(count, 0..=0, 0)
    }

    pub const fn lines(count: usize, lengths: RangeInclusive<usize>, slanting: usize) -> Self {
        Self { count, lengths, slanting, negatives: &[], is_two_way: false, smallest_grid: 4 }
    }
}
