//! Decides between a large grid and whatever else its lines could be.

use super::Parser;
use crate::format::draft::Draft;
use crate::format::entry::Entry;
use crate::format::large::LargeGrid;
use crate::format::sides::LARGE;
use crate::format::{ReadError, ReadOptions, line};

impl Parser {
    /// Keeps a line back if it may be a part of a large grid.
    pub(super) fn keep_if_large(&mut self, text: &str) -> Result<bool, ReadError> {
        if !self.large.is_empty() {
            if self.large.push(self.line, text, "") {
                return Ok(true);
            }
            self.read_large()?;
        }
        let is_free = self.document.is_none() && self.section.is_none() && !self.skips_large;
        if !is_free || !self.large.push(self.line, text, &self.ruler) {
            return Ok(false);
        }
        // Whoever writes one small puzzle may be waiting for its answer.
        let is_small_puzzle =
            line::read(text).is_some_and(|it| it.is_ok_and(|it| is_started(&it) && is_sound(&it)));
        if is_small_puzzle && self.ruler.is_empty() && !self.expects_large() {
            self.large = LargeGrid::default();
        }
        Ok(!self.large.is_empty())
    }

    fn expects_large(&self) -> bool {
        self.heading.size().or(self.options.size).is_some_and(|size| LARGE.contains(&size))
    }

    pub(super) fn read_large(&mut self) -> Result<(), ReadError> {
        let large = std::mem::take(&mut self.large);
        let is_large =
            || self.expects_large() || large.has_bands() || !is_something_smaller(&large);
        if let Some(grids) = large.read().filter(|_| is_large()) {
            self.read_map();
            self.read_wrapped();
            self.ruler.clear();
            self.hold(|block| [block.finish(), grids].concat());
            return Ok(());
        }
        self.read_again(large.first_line, &large.lines, Self::read_line)
    }
}

fn is_sound(draft: &Draft) -> bool {
    draft.clone().finish(ReadOptions::default()).is_ok()
}

fn is_started(draft: &Draft) -> bool {
    draft.entries.iter().any(|entry| *entry != Entry::Blank)
}

/// Whether the lines hold smaller puzzles, as a list of 4×4s does, or a 9×9 in its margins. Against
/// digits above 9, those must account for half of the lines.
fn is_something_smaller(large: &LargeGrid) -> bool {
    let mut parser = Parser { skips_large: true, ..Parser::default() };
    if parser.feed(large.lines.join("\n").as_bytes()).and_then(|()| parser.finish()).is_err() {
        return false;
    }
    let drafts = std::iter::from_fn(|| Some(parser.next_found()?.draft)).flatten();
    let mut sound = drafts.filter(is_sound);
    if !large.has_high_digits() {
        return sound.next().is_some() || large.has_margins();
    }
    let lines =
        |draft: Draft| if draft.size() > 4 { draft.size() } else { is_started(&draft).into() };
    sound.map(lines).sum::<usize>() * 2 >= large.lines.len()
}
