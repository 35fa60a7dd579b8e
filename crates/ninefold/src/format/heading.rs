//! What the lines above a puzzle say about it.

use super::draft::Draft;
use super::{line, row, sdk};

#[derive(Debug, Default)]
pub(super) struct Heading {
    title: Option<String>,
    /// Each line of `rules=…` and `regions=…` so far, joined, and the number of the last.
    rules: Option<(usize, String)>,
}

impl Heading {
    pub fn read(&mut self, line: usize, text: &str) {
        let is_qqwing_statistic =
            text.starts_with("Number of ") || text.starts_with("Difficulty: ");
        // The key to the brackets of the board above.
        let is_legend = ["( ) ", "[ ] ", "{ } "].iter().any(|key| text.starts_with(key));
        if line::is_directive(text) {
            let (last, rules) = self.rules.get_or_insert_default();
            *last = line;
            // The input is streamed, so nothing may grow without bound.
            if rules.len() < super::MAX_LINE {
                rules.extend([text, "\n"]);
            }
        } else if !is_qqwing_statistic && !is_legend && !row::is_size(text) {
            self.title = Some(text.trim_matches([',', ';', '\t', '"']).to_owned());
        }
    }

    /// The first comment is the title, unless an `.sdk` description follows.
    pub fn read_comment(&mut self, text: &str) {
        if self.title.is_none() || text.starts_with("#D") {
            self.title = text.strip_prefix('#').and_then(sdk::title).map(str::to_owned);
        }
    }

    pub fn has_rules(&self) -> bool {
        self.rules.is_some()
    }

    /// Uses up the heading on a record that takes only its rules, having its own place for a title.
    pub fn rule(&mut self, draft: Result<Draft, String>) -> Result<Draft, String> {
        let Self { rules, .. } = std::mem::take(self);
        let mut draft = draft?;
        for text in rules.iter().flat_map(|(_, rules)| rules.lines()) {
            line::read_directives(text, &mut draft)?;
        }
        Ok(draft)
    }

    /// Uses up the heading on a grid.
    pub fn grid(&mut self, draft: Result<Draft, String>) -> Result<Draft, String> {
        let title = self.title.take();
        self.rule(draft.map(|draft| Draft { title, ..draft }))
    }

    /// Rules at the end of the input were probably meant for the puzzle above, which lacks them.
    pub fn unused_rules(&mut self) -> Option<(usize, String)> {
        let (line, _) = self.rules.take()?;
        Some((line, "no puzzle follows these rules; they belong above their grid".to_owned()))
    }
}
