//! One file for each kind of rule, or for a few that mirror each other.

use super::ConstraintKind;

/// Declares each file, and lists its kinds. `cargo fmt` does not look into a macro, so name these
/// files to `rustfmt`.
macro_rules! kinds {
    ($($file:ident: $($kind:ident),+;)+) => {
        $(mod $file;)+

        impl ConstraintKind {
            /// Every kind, in the order in which a layout lists them. Later releases may add more.
            pub const ALL: &[Self] = &[$($(Self::$kind),+),+];
        }
    };
}

// Written puzzles and seeds follow this order, so a new kind goes at the end.
kinds! {
    x: X;
    windows: WINDOKU;
    regions: JIGSAW;
    cage: CAGE;
    thermometer: THERMOMETER, SLOW_THERMOMETER;
    arrow: ARROW;
    kropki: WHITE_DOT, BLACK_DOT, NON_CONSECUTIVE, NEGATIVE_RATIO;
    xv: XV, NEGATIVE_XV;
    whispers: WHISPERS;
    renban: RENBAN;
    sandwich: SANDWICH;
    parity: ODD, EVEN;
    chess: ANTI_KNIGHT, ANTI_KING;
    diagonals: RISING_DIAGONAL, FALLING_DIAGONAL;
    disjoint_groups: DISJOINT_GROUPS;
    extra_region: EXTRA_REGION;
    little_killer: LITTLE_KILLER;
    x_sum: X_SUM;
    skyscraper: SKYSCRAPER;
    quadruple: QUADRUPLE;
    extremes: MINIMUM, MAXIMUM;
    clone: CLONE;
    palindrome: PALINDROME;
    between: BETWEEN;
    double_arrow: DOUBLE_ARROW;
    region_sum: REGION_SUM;
    zipper: ZIPPER;
    nabner: NABNER;
    thirds: ENTROPIC, MODULAR;
    indexer: COLUMN_INDEXER, ROW_INDEXER;
    tall_boxes: TALL_BOXES;
    lockout: LOCKOUT;
}
