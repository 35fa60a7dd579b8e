//! A game gone over afterwards: the reasoning behind each digit, and where the game turned.

mod replay;
mod words;

use ninefold::internal::{Failure, Slide, rank};
use ninefold::{Budget, Candidate, Family, Technique};
use serde::Serialize;

use crate::game::Game;

/// What a game's log shows. Of moves that were undone, it has only the first mistake of each run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Review {
    /// The game in a few sentences.
    pub summary: String,
    /// Each digit, mistake and hint, in the order of play.
    pub moments: Vec<Moment>,
    /// The technique whose lesson would have helped most, and why.
    pub lesson: Option<(Technique, String)>,
}

/// One thing that the player did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moment {
    pub kind: MomentKind,
    /// Whether it is a mistake, a leap or a hint, which a review shows first.
    pub is_turning_point: bool,
    /// The number of its move, from 1. Notes count as moves.
    pub number: usize,
    /// The digit that was entered or struck.
    pub candidate: Option<Candidate>,
    /// For a list: "r4c3=6: a hidden single".
    pub title: String,
    /// What happened.
    pub text: String,
    /// The board at that moment, then the steps that the text speaks of. There is at least one.
    pub slides: Vec<Slide>,
    /// The hardest technique of the reasoning or, at a turning point, of what was there to find.
    pub technique: Option<Technique>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MomentKind {
    /// A right digit that reasoning in reach justified.
    Found,
    /// A digit that an earlier mistake made look certain.
    Misled,
    /// A right digit that was probably a guess.
    Leap,
    /// A wrong digit, or a true candidate struck.
    Mistake,
    Hint,
}

impl Review {
    /// Replays a game, finished or not. That takes a search for each digit that is no single, so it
    /// is work for a thread or a worker.
    ///
    /// # Errors
    /// The search was cancelled.
    pub fn of(game: &Game, budget: Budget) -> Result<Self, Failure> {
        let moments = replay::moments(game, budget)?;
        let missed = |technique| {
            let turns = moments.iter().filter(|it| it.is_turning_point);
            Vec::from_iter(turns.filter(|it| it.technique == Some(technique)))
        };
        // Overlooking a single is more often haste than ignorance.
        let worth = |technique: Technique| {
            let each = if technique.family() == Family::Singles { 1 } else { 3 };
            (missed(technique).len() * each, std::cmp::Reverse(rank(technique)))
        };
        let lesson = Technique::ALL
            .iter()
            .copied()
            .max_by_key(|&it| worth(it))
            .filter(|&it| worth(it).0 > 0);
        Ok(Self {
            summary: words::summary(&moments),
            lesson: lesson
                .map(|technique| (technique, words::lesson(technique, &missed(technique)))),
            moments,
        })
    }
}
