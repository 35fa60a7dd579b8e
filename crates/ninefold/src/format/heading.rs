//! What the lines above a puzzle say about it.

use super::draft::Draft;
use super::{fields, line, row, sdk};

#[derive(Debug, Default)]
pub(super) struct Heading {
    title: Option<String>,
    /// The title, if it is just the name of a rule.
    rule_name: Option<String>,
    /// The line of the latest directive, and what they all say.
    rules: Option<(usize, Result<Draft, String>)>,
}

impl Heading {
    pub fn read(&mut self, line: usize, text: &str) {
        let is_qqwing_statistic =
            text.starts_with("Number of ") || text.starts_with("Difficulty: ");
        // The key to the brackets of the board above.
        let is_legend = ["( ) ", "[ ] ", "{ } "].iter().any(|key| text.starts_with(key));
        if line::is_directive(text) {
            let (_, rules) = self.rules.take().unwrap_or((line, Ok(Draft::default())));
            self.rules = Some((line, rules.and_then(|rules| line::with_directives(rules, text))));
        } else if !is_qqwing_statistic && !is_legend && !row::is_size(text) {
            self.title = Some(text.trim_matches([',', ';', '\t', '"']).to_owned());
            self.rule_name = self.title.clone().filter(|title| fields::is_rule_name(title));
        }
    }

    /// The first comment is the title, unless an `.sdk` description follows.
    pub fn read_comment(&mut self, text: &str) {
        if self.title.is_none() || text.starts_with("#D") {
            self.title = text.strip_prefix('#').and_then(sdk::title).map(str::to_owned);
        }
    }

    /// The side that the rules state for the next grid.
    pub fn size(&self) -> Option<usize> {
        self.rules.as_ref()?.1.as_ref().ok()?.stated_size()
    }

    pub fn has_rules(&self) -> bool {
        self.rules.is_some() || self.rule_name.is_some()
    }

    /// Uses up the heading on a record that takes only its rules, having its own place for a title.
    pub fn rule(&mut self, draft: Result<Draft, String>) -> Result<Draft, String> {
        let Self { rules, rule_name, .. } = std::mem::take(self);
        let mut draft = draft?;
        if let Some((_, rules)) = rules {
            let mut rules = rules?;
            draft.regions = rules.regions.take().or(draft.regions);
            draft = draft.with(rules);
        }
        draft.rule_name = draft.rule_name.or(rule_name);
        Ok(draft)
    }

    /// Uses up the heading on a grid.
    pub fn grid(&mut self, draft: Result<Draft, String>) -> Result<Draft, String> {
        let title = self.title.take();
        self.rule(draft.map(|draft| Draft { title: draft.title.or(title), ..draft }))
    }

    /// Rules at the end of the input were probably meant for the puzzle above, which lacks them.
    pub fn unused_rules(&mut self) -> Option<(usize, String)> {
        let (line, _) = self.rules.take()?;
        Some((line, "no puzzle follows these rules; they belong above their grid".to_owned()))
    }
}
