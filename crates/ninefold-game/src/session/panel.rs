use ninefold::internal::{Failure, Slide, WhyReport};
use ninefold::{Cell, CellSet};
use serde::Serialize;

use crate::advice::Advice;

/// What stands beside the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Panel {
    /// A hint is being looked for.
    Thinking,
    /// A hint, as far as it is given away.
    Hint { advice: Box<Advice>, stage: Stage },
    /// The puzzle cannot be finished from here.
    Mistake {
        /// How many moves would have to be undone.
        moves: usize,
        /// The wrong digits, which are not to be told unless `is_shown`.
        wrong: CellSet,
        is_shown: bool,
    },
    /// The can't-be list of whichever cell is selected.
    WhyNot {
        /// The cell for which the player asked for more than the position shows.
        asked: Option<Cell>,
        /// The answer, once it has come.
        #[cfg_attr(
            feature = "typescript",
            tsify(type = "{ Ok: WhyReport<Slide> } | { Err: Failure } | null")
        )]
        proof: Option<Result<Box<WhyReport<Slide>>, Failure>>,
    },
}

impl Panel {
    pub(super) const WHY_NOT: Self = Self::WhyNot { asked: None, proof: None };
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which technique.
    Which,
    /// The whole step, drawn.
    How,
}
