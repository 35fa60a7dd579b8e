//! A finished grid is held back, because the progress of its game may follow.

use super::Parser;
use crate::format::block::{Block, Outcome};
use crate::format::draft::{Draft, amend};
use crate::format::entry::Entry;
use crate::format::record::Found;
use crate::format::sdk::{self, Section};
use crate::format::simple_sudoku;

impl Parser {
    /// Deals with the line if it belongs to a saved game's sections or moves.
    pub(super) fn read_progress(&mut self, text: &str) -> bool {
        let section = Section::read(text);
        let is_move =
            simple_sudoku::is_move(text) && (!self.held.is_empty() || !self.block.is_empty());
        if section.is_some() || is_move {
            self.hold(Block::finish);
        }
        match (section, &mut self.section) {
            (Some(section), _) => {
                if section == Section::Puzzle {
                    self.release();
                }
                (self.section, self.has_sections) = (Some(section), true);
            }
            _ if is_move => self.amend(|draft| simple_sudoku::apply_move(draft, text)),
            (None, Some(Section::PencilMarks(rows))) if text.contains(',') => {
                let row = std::mem::replace(rows, *rows + 1);
                self.amend(|draft| sdk::apply_marks(draft, row, text));
            }
            (None, Some(Section::Colours)) if text.len() <= 18 && !text.starts_with('#') => {}
            _ => return false,
        }
        true
    }

    /// Changes the last grid that is held, or marks it as damaged.
    fn amend(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), String>) {
        if let Some((_, held)) = self.held.last_mut() {
            amend(held, |draft| {
                change(draft).map_err(|cause| format!("on line {}, {cause}", self.line))
            });
        }
    }

    /// Holds the grids that a `step` of the block completes.
    pub(super) fn hold(&mut self, step: impl FnOnce(&mut Block) -> Vec<Outcome>) {
        for (line, draft) in step(&mut self.block) {
            if !self.held.is_empty()
                && self.section.take_if(|section| *section == Section::State).is_some()
            {
                self.amend(|held| sdk::apply_state(held, &draft?.entries));
            } else if let Some(labels) = draft.as_ref().ok().and_then(Draft::region_labels) {
                match self.held.last_mut() {
                    Some((_, Ok(Draft { regions: regions @ None, .. }))) => *regions = Some(labels),
                    _ => self.heading.read(line, &format!("regions={labels}")),
                }
            } else {
                let draft = self.heading.grid(draft);
                self.hold_next(line, draft);
            }
        }
    }

    /// Simple Sudoku and HoDoKu copy a position as its givens, its digits so far, and its marks.
    fn hold_next(&mut self, line: usize, draft: Result<Draft, String>) {
        let has_marks =
            |draft: &Draft| draft.entries.iter().any(|entry| matches!(entry, Entry::Marks(_)));
        let before = self.held.last().and_then(|(_, held)| held.as_ref().ok());
        let goes_on = |next: &&Draft| {
            let is_started =
                |before: &Draft| before.entries.iter().any(|entry| entry.digit().is_some());
            before.is_some_and(|before| {
                before.is_open() && is_started(before) && !has_marks(before) && next.extends(before)
            })
        };
        match draft.as_ref().ok().filter(goes_on) {
            None => self.release(),
            Some(marks) if has_marks(marks) => {
                let digits = self.held.split_off(1).pop().and_then(|(_, digits)| digits.ok());
                return self.amend(|givens| {
                    let mut later = digits.iter().chain([marks]);
                    later.try_for_each(|later| sdk::apply_state(givens, &later.entries))
                });
            }
            Some(_) if self.held.len() > 1 => {
                let (line, earliest) = self.held.remove(0);
                self.hand_on(Found::new(line, earliest));
            }
            Some(_) => {}
        }
        self.held.push((line, draft));
    }

    pub(super) fn release(&mut self) {
        for (line, draft) in std::mem::take(&mut self.held) {
            self.hand_on(Found::new(line, draft));
        }
    }

    pub(super) fn close_grid(&mut self) {
        self.hold(Block::finish);
        self.release();
        (self.section, self.has_sections) = (None, false);
    }
}
