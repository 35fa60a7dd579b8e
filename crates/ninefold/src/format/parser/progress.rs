//! A finished grid is held back, because the progress of its game may follow.

use super::Parser;
use crate::format::block::Outcome;
use crate::format::draft::Draft;
use crate::format::sdk::{self, Section};
use crate::format::{Record, simple_sudoku};

impl Parser {
    /// Deals with the line if it belongs to a saved game's sections or moves.
    pub(super) fn read_progress(&mut self, text: &str) -> bool {
        let section = Section::read(text);
        let is_move =
            simple_sudoku::is_move(text) && (self.held.is_some() || !self.block.is_empty());
        if section.is_some() || is_move {
            let grids = self.block.finish();
            self.hold(grids);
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

    /// Changes the grid that is held, or marks it as damaged.
    fn amend(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), String>) {
        if let Some((_, held)) = &mut self.held
            && let Ok(draft) = held
            && let Err(cause) = change(draft)
        {
            *held = Err(format!("on line {}, {cause}", self.line));
        }
    }

    pub(super) fn hold(&mut self, grids: Vec<Outcome>) {
        for (line, entries) in grids {
            if self.held.is_some()
                && self.section.take_if(|section| *section == Section::State).is_some()
            {
                self.amend(|draft| sdk::apply_state(draft, &entries?));
                continue;
            }
            self.release();
            self.held = Some((line, self.heading.grid(entries)));
        }
    }

    pub(super) fn release(&mut self) {
        if let Some((line, draft)) = self.held.take() {
            self.ready.push(Record::new(line, draft, self.options));
        }
    }

    pub(super) fn close_grid(&mut self) {
        let grids = self.block.finish();
        self.hold(grids);
        self.release();
        (self.section, self.has_sections) = (None, false);
    }
}
