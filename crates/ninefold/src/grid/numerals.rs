use serde::{Deserialize, Serialize};

use super::Digit;

/// How the digits above 9 are shown to a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numerals {
    /// A to G.
    #[default]
    Letters,
    /// 10 to 16.
    Numbers,
}

impl Numerals {
    /// A digit as it is shown.
    pub fn spell(self, digit: Digit) -> String {
        match self {
            Self::Letters => digit.to_string(),
            Self::Numbers => digit.get().to_string(),
        }
    }
}
