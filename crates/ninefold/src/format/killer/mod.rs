//! The notations that hold killers alone.

pub(super) mod forum;
mod map;

pub(super) use map::CageMap;

use super::draft::Draft;
use super::entry::Entry;
use crate::constraint::{Constraint, ConstraintKind};

/// A grid without givens. Each cage is its sum, and the offsets of its cells in reading order.
pub(super) fn draft(size: usize, cages: Vec<(u16, Vec<usize>)>) -> Draft {
    let empty = Draft::new(vec![Entry::Blank; size * size]);
    let cage = |(sum, offsets): (u16, Vec<usize>)| {
        let cells = offsets.into_iter().map(|offset| empty.cell(offset));
        Constraint::new(ConstraintKind::CAGE, cells).with_number(sum)
    };
    Draft { constraints: cages.into_iter().map(cage).collect(), ..empty }
}

/// The offsets that have each label, in the order in which the labels first come.
pub(super) fn by_label<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Vec<(T, Vec<usize>)> {
    let mut groups: Vec<(T, Vec<usize>)> = Vec::new();
    for (offset, label) in labels.into_iter().enumerate() {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, offsets)) => offsets.push(offset),
            None => groups.push((label, vec![offset])),
        }
    }
    groups
}
