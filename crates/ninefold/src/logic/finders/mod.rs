//! One file or folder for each family of techniques. A finder asks the layout for all geometry.

pub(crate) mod aligned;
pub(crate) mod almost_locked;
pub(crate) mod chains;
pub(crate) mod coloring;
pub(crate) mod complex_fish;
pub(crate) mod constraints;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod intersections;
pub(crate) mod one_digit;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod tridagon;
pub(crate) mod uniqueness;
pub(crate) mod wings;

use std::ops::BitOr;

use super::scan::{Flow, GO_ON};

/// Calls `found` with each choice of `size` items whose sets, together with `start`, stay within
/// what `fits`. It gets the items and the union. Choices among earlier items come first.
#[inline]
fn choose<I, S, C>(
    items: &[(I, S)],
    size: usize,
    start: (C, S),
    fits: &impl Fn(S) -> bool,
    found: &mut impl FnMut(C, S) -> Flow,
) -> Flow
where
    I: Copy,
    S: Copy + BitOr<Output = S>,
    C: Copy + BitOr<I, Output = C>,
{
    if size == 0 {
        return found(start.0, start.1);
    }
    for (last, &(item, set)) in items.iter().enumerate().skip(size - 1) {
        if fits(start.1 | set) {
            choose(&items[..last], size - 1, (start.0 | item, start.1 | set), fits, found)?;
        }
    }
    GO_ON
}
