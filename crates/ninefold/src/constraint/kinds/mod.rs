//! One file for each kind of rule, or for a few that mirror each other.

mod arrow;
mod between;
mod cage;
mod chess;
mod clone;
mod diagonals;
mod disjoint_groups;
mod double_arrow;
mod extra_region;
mod extremes;
mod indexer;
mod kropki;
mod little_killer;
mod nabner;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod sandwich;
mod skyscraper;
mod tall_boxes;
mod thermometer;
mod thirds;
mod whispers;
mod windows;
mod x_sum;
mod xv;
mod zipper;

use super::{ConstraintKind, Houses};
use crate::grid::HouseKind;

impl ConstraintKind {
    /// Every kind, in the order in which a layout lists them.
    pub const ALL: &[Self] = &[
        Self::X,
        Self::WINDOKU,
        Self::JIGSAW,
        Self::CAGE,
        Self::THERMOMETER,
        Self::SLOW_THERMOMETER,
        Self::ARROW,
        Self::WHITE_DOT,
        Self::BLACK_DOT,
        Self::NON_CONSECUTIVE,
        Self::NEGATIVE_RATIO,
        Self::XV,
        Self::NEGATIVE_XV,
        Self::WHISPERS,
        Self::RENBAN,
        Self::SANDWICH,
        Self::ODD,
        Self::EVEN,
        Self::ANTI_KNIGHT,
        Self::ANTI_KING,
        Self::RISING_DIAGONAL,
        Self::FALLING_DIAGONAL,
        Self::DISJOINT_GROUPS,
        Self::EXTRA_REGION,
        Self::LITTLE_KILLER,
        Self::X_SUM,
        Self::SKYSCRAPER,
        Self::QUADRUPLE,
        Self::MINIMUM,
        Self::MAXIMUM,
        Self::CLONE,
        Self::PALINDROME,
        Self::BETWEEN,
        Self::DOUBLE_ARROW,
        Self::REGION_SUM,
        Self::ZIPPER,
        Self::NABNER,
        Self::ENTROPIC,
        Self::MODULAR,
        Self::COLUMN_INDEXER,
        Self::ROW_INDEXER,
        Self::TALL_BOXES,
    ];

    /// What some rule says of its houses of this kind.
    pub(crate) fn houses_of(kind: HouseKind) -> Option<&'static Houses> {
        Self::ALL.iter().filter_map(|rule| rule.0.houses.as_ref()).find(|it| it.kind == kind)
    }
}
