use super::drawings::Drawings;
use crate::words::printable;

/// What comes with a puzzle and is no part of its rules. Besides these fields, it holds the
/// drawings and cell colours of an f-puzzles file that show no known constraint.
///
/// ```
/// use ninefold::{Format, Reader, Writer};
///
/// let text = r#"{"puzzle":"4....1....4.3..1","author":"The Daily"}"#;
/// let record = Reader::new(text.as_bytes()).next().unwrap()?;
/// let mut details = record.details().clone();
/// details.title = Some("Monday".to_owned());
/// let json = Writer::new(Format::Json).write_with(&record.position()?, &details)?;
/// assert_eq!(json.trim(), r#"{"puzzle":"4....1....4.3..1","title":"Monday","author":"The Daily"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The puzzle's name, or the comment that stood beside it.
    pub title: Option<String>,
    /// Its setter.
    pub author: Option<String>,
    /// The rules in the setter's own words.
    pub rule_text: Option<String>,
    pub(super) drawings: Drawings,
}

impl Details {
    /// The kept drawings, as a picture takes them.
    pub(crate) fn drawn(&self) -> Option<&serde_json::Value> {
        self.drawings.to_json()
    }

    pub(crate) fn set_drawn(&mut self, lists: &serde_json::Value) {
        self.drawings = Drawings::from_json(lists);
    }

    /// With texts that are safe to show, and keep every line within the reader's limit.
    pub(super) fn tidied(&self) -> Self {
        let tidy = |text: &Option<String>, tidy: fn(&str) -> String| {
            text.as_deref().map(tidy).filter(|text| !text.is_empty())
        };
        Self {
            title: tidy(&self.title, tidy_name),
            author: tidy(&self.author, tidy_name),
            rule_text: tidy(&self.rule_text, tidy_rule_text),
            drawings: self.drawings.clone(),
        }
    }
}

pub(super) fn tidy_name(text: &str) -> String {
    const LONGEST: usize = 1000;
    printable(text).trim().chars().take(LONGEST).collect()
}

/// A rule text that is safe to show, and short enough for a link.
pub(super) fn tidy_rule_text(text: &str) -> String {
    const LONGEST: usize = 4000;
    let start: String = text.trim().chars().take(LONGEST).collect();
    start.trim_end().lines().map(printable).collect::<Vec<_>>().join("\n")
}
