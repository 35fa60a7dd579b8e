//! What goes with a puzzle and is no part of its rules.

use ninefold::internal::{drawings, set_drawings};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The library's details as a form holds them: each is empty if there is none.
#[derive(Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    title: String,
    author: String,
    rule_text: String,
    /// A setter's own drawings, as JSON.
    drawings: String,
}

impl From<ninefold::Details> for Details {
    fn from(details: ninefold::Details) -> Self {
        Self {
            drawings: drawings(&details).map(ToString::to_string).unwrap_or_default(),
            title: details.title.unwrap_or_default(),
            author: details.author.unwrap_or_default(),
            rule_text: details.rule_text.unwrap_or_default(),
        }
    }
}

impl From<Details> for ninefold::Details {
    fn from(Details { title, author, rule_text, drawings }: Details) -> Self {
        let mut details = Self::default();
        [details.title, details.author, details.rule_text] =
            [title, author, rule_text].map(|text| (!text.is_empty()).then_some(text));
        if let Ok(drawings) = serde_json::from_str(&drawings) {
            set_drawings(&mut details, &drawings);
        }
        details
    }
}
