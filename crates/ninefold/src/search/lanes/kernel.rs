//! What the driver asks of a way to deduce on as many grids as there are lanes.

use std::ops::Range;

use super::stack::Stack;
use super::vector::Backend;

/// A grid in each lane, with a vector of candidate masks for each cell. No method branches on what
/// one lane holds.
pub(super) trait Kernel<B: Backend> {
    /// Pushes up to eight puzzles.
    fn load(&mut self, v: B, puzzles: Range<usize>, stack: &mut Stack);

    fn cells(&mut self) -> &mut [B::Vector];

    /// Applies each rule once; those that seldom apply only if it `is_thorough`.
    fn deduce(&mut self, v: B, is_thorough: bool) -> Outcome<B::Vector>;

    /// The cell to guess at, for each lane that has an open one.
    fn choose(&mut self, v: B, care: Care) -> B::Vector;
}

/// How much time the choice of a guess is worth.
#[derive(Clone, Copy)]
pub(super) enum Care {
    Little,
    Much,
}

/// What became of each lane. A solution rests on checks of its own state, never an earlier one's.
pub(super) struct Outcome<V> {
    /// A bit for each lane with a contradiction.
    pub dead: u32,
    pub solved: u32,
    /// The sum of the masks, which changes when candidates go. If it wraps round to the same, a
    /// guess merely comes early.
    pub weight: V,
}
