//! What a practice position asks.

use ninefold::internal::with_article;
use ninefold::{Family, Technique};
use serde::{Deserialize, Serialize};

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// The digit that the technique places, or a candidate that it rules out.
    #[default]
    Apply,
    /// The cells of its pattern.
    Find,
}

/// How an exercise is answered, and so the mode that it opens in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum AnswerBy {
    Digit,
    /// Striking a centre note.
    Note,
    /// [`Request::Point`](crate::Request::Point).
    Cells,
}

impl Task {
    /// Whether a technique can be practised in this way. A chain has no one set of cells.
    pub fn suits(self, technique: Technique) -> bool {
        self == Self::Apply || cells_wanted(technique).is_some()
    }

    pub(crate) fn answer_by(self, technique: Technique) -> AnswerBy {
        match self {
            Self::Find => AnswerBy::Cells,
            Self::Apply if places(technique) => AnswerBy::Digit,
            Self::Apply => AnswerBy::Note,
        }
    }

    /// What to do, in a sentence.
    pub(crate) fn prompt(self, technique: Technique) -> String {
        let name = with_article(technique);
        let may_place =
            matches!(technique.family(), Family::Killer | Family::Constraints | Family::Forcing);
        match cells_wanted(technique) {
            Some(cells) if self == Self::Find => {
                format!("Find {name} that rules something out, and select {cells}.")
            }
            _ if places(technique) => format!("Find {name}, and enter its digit."),
            _ if may_place => {
                format!(
                    "Find {name}. Strike a candidate that it rules out, or enter a digit that it gives."
                )
            }
            _ => format!("Find {name}, and strike a candidate that it rules out."),
        }
    }
}

/// Whether each step of a technique places a digit.
pub(crate) fn places(technique: Technique) -> bool {
    technique.family() == Family::Singles || technique == Technique::CageRemainder
}

/// The cells of a pattern that has a fixed shape, in words.
fn cells_wanted(technique: Technique) -> Option<&'static str> {
    use Technique::*;
    Some(match technique {
        Pointing | Claiming => "the cells to which it confines the digit",
        NakedPair | HiddenPair => "its two cells",
        NakedTriple | HiddenTriple | XyWing | XyzWing => "its three cells",
        NakedQuad | HiddenQuad | XWing | Skyscraper | TwoStringKite | TurbotFish => {
            "its four cells"
        }
        Swordfish | Jellyfish => "the digit's places in its lines",
        WWing => "its twin cells and the two that link them",
        UniqueRectangle | HiddenRectangle => "its four corners",
        _ => return None,
    })
}
