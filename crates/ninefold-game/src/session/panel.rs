use ninefold::Cell;
use ninefold::internal::{Failure, Slide, WhyReport, capital, list};
use serde::Serialize;

use crate::advice::Advice;
use crate::game::Game;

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
        /// Whether their places are given away.
        is_shown: bool,
        /// As much as is given away.
        text: String,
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

    pub(super) fn mistake(game: &Game, is_shown: bool) -> Self {
        let [wrong, spoilt] = [game.wrong_cells(), game.spoilt_cells()].map(Vec::from_iter);
        let text = if is_shown {
            let digit = |&cell| Some(format!("the {} in {cell}", game.writing().digit(cell)?));
            let digits: Vec<String> = wrong.iter().filter_map(digit).collect();
            let verb = if digits.len() == 1 { "is" } else { "are" };
            let sentences = [
                (!wrong.is_empty()).then(|| format!("{} {verb} wrong.", list(&digits, "and"))),
                (!spoilt.is_empty())
                    .then(|| format!("the true digit was struck from {}.", list(&spoilt, "and"))),
            ];
            Vec::from_iter(sentences.iter().flatten().map(|it| capital(it))).join(" ")
        } else {
            let cause = match wrong.is_empty() {
                true => "Your digits are right, but a true one was struck from the notes",
                false => "The puzzle cannot be finished with the digits that you have entered",
            };
            format!("{cause}. Seeing where, or mending it, counts as a hint.")
        };
        Self::Mistake { moves: game.changes_since_mistake(), is_shown, text }
    }
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which technique or, in an exercise, which cells.
    Which,
    /// The whole step, drawn.
    How,
}
