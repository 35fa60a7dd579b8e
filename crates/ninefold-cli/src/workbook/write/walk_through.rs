//! An explanation as three sheets: the puzzle with its solution, the steps, and the rounds.

use anyhow::{Result, ensure};
use ninefold::internal::{Numerals, Picture, Role, Scene, counted, has_marks, rounds};
use ninefold::{CellSet, Explanation, Family, Position, Solution};
use rust_xlsxwriter::Worksheet;

use super::board::{Board, Face};
use super::{Book, style, write_text};
use crate::output::board::spaced;
use crate::output::numerals;
use crate::workbook::address::Area;

/// The most characters that a cell holds.
const LONGEST_TEXT: usize = 32_767;
/// The table of steps: each column's name, and its width in characters.
const COLUMNS: [(&str, u8); 5] =
    [("Step", 8), ("Round", 10), ("Technique", 26), ("Result", 22), ("Reason", 90)];

#[derive(Debug)]
pub struct WalkThrough {
    pub explanation: Explanation,
    /// None if there are several.
    pub solution: Option<Solution>,
    pub title: Option<String>,
}

impl WalkThrough {
    pub const MOST_IN_A_BOOK: usize = 200;

    /// One workbook for all. `in_full` adds each line of the proofs that are told in outline.
    pub fn to_bytes(all: &[Self], in_full: bool) -> Result<Vec<u8>> {
        ensure!(
            all.len() <= Self::MOST_IN_A_BOOK,
            "a workbook has three sheets for each puzzle, and explains at most {}",
            Self::MOST_IN_A_BOOK
        );
        let mut book = Book::new(all.len());
        for each in all {
            let sheets =
                [each.overview(&mut book)?, each.steps(&book, in_full)?, each.rounds(&book)?];
            book.add(sheets);
        }
        book.finish()
    }

    fn overview(&self, book: &mut Book) -> Result<Worksheet> {
        let start = self.explanation.start();
        let (puzzle, layout) = (start.puzzle(), start.layout());
        let mut sheet = book.title_sheet(layout, self.title.as_deref())?;
        let stated = Face::of(&Picture::filled(puzzle, |_| None));
        let (solved, heading) = match &self.solution {
            Some(solution) => (Picture::filled(puzzle, |cell| solution.digit(cell)), "Solution"),
            None => (Picture::of_digits(self.explanation.end()), "What follows"),
        };
        let solved = Face::of(&solved);

        let board = Board::at(&stated, 3);
        for (board, heading) in [(board, "Puzzle"), (Board::at(&solved, 3).beside(), heading)] {
            board.prepare(&mut sheet, heading)?;
            board.write_digits(&mut sheet, &style::entered())?;
        }
        write_text(&mut sheet, board.below(2), &self.summary(), &style::note())?;

        let note = board.below(4);
        if !has_marks(puzzle) {
            book.mark_puzzle(&mut sheet, layout, board.area, note)?;
        } else {
            // The grid cannot state a puzzle's pencil marks, but a hidden list with its line can.
            let (line, title) =
                (puzzle.to_string(), cut(self.title.as_deref().unwrap_or_default()));
            let format = style::small_print().set_quote_prefix();
            for (row, texts) in (note.row..).zip([["puzzle", "title"], [&line, &title]]) {
                sheet
                    .write_row_with_format(row, note.col as u16, texts, &format)?
                    .set_row_hidden(row)?;
            }
            book.define(super::PUZZLE_NAME, &sheet, Area::square(note, 2))?;
        }
        Ok(sheet)
    }

    fn summary(&self) -> String {
        let (steps, left) = (self.explanation.steps(), self.explanation.end().empty_cells().len());
        let others = steps.iter().filter(|step| step.technique().family() != Family::Singles);
        match (counted(steps.len(), "step"), others.count()) {
            (steps, _) if left > 0 => format!(
                "The techniques allowed run out after {steps}, with {} still empty.",
                counted(left, "cell")
            ),
            (steps, 0) => format!("Solved in {steps}, all singles."),
            (steps, others) => format!("Solved in {steps}, {others} of them other than singles."),
        }
    }

    fn steps(&self, book: &Book, in_full: bool) -> Result<Worksheet> {
        let mut sheet = book.sheet("Steps")?;
        for (col, (name, width)) in (0..).zip(COLUMNS) {
            sheet.set_column_width(col, width)?;
            sheet.write_string_with_format(0, col, name, &style::table_header())?;
        }
        let (rounds, format, mut row) = (rounds(self.explanation.steps()), style::table_cell(), 0);
        // The grids hold numbers, which formulas can add.
        let numerals =
            numerals::in_force(Numerals::Numbers, self.explanation.start().layout().size());
        let told = |text: &str| cut(&numerals.respell(text));
        for (index, (position, step)) in self.explanation.walk().enumerate() {
            let scene = Scene::of(step, &position);
            let round = rounds.partition_point(|round| round.end <= index);
            let placed =
                step.placements().iter().map(|to| format!("{} = {}", to.cell, to.digit.get()));
            let removed =
                step.removals().iter().map(|to| format!("{} ≠ {}", to.cell, to.digit.get()));
            // A cell and its digit stay on one line.
            let effects: Vec<String> =
                placed.chain(removed).map(|effect| effect.replace(' ', "\u{a0}")).collect();
            let has_lines = in_full || !scene.is_long();
            let notation = scene.notation.map(|chain| format!("\n{chain}")).unwrap_or_default();
            let texts = [scene.title, effects.join(", "), told(&(scene.text + &notation))];
            row += 1;
            let heights = texts.iter().zip(&COLUMNS[2..]).map(|(text, to)| height(text, to.1));
            sheet.set_row_height(row, heights.max().unwrap_or_default())?;
            sheet.write_row_with_format(row, 0, [index as u32 + 1, round as u32 + 1], &format)?;
            sheet.write_row_with_format(row, 2, texts, &format)?;
            for line in scene.lines.iter().filter(|_| has_lines) {
                row += 1;
                let indent = line.depth.min(14) as u8 + 1;
                let text = format!("{}. {}", line.number, line.text);
                let indented = format.clone().set_indent(indent);
                sheet.set_row_height(row, height(&text, COLUMNS[4].1 - 2 * indent))?;
                sheet.write_string_with_format(row, 4, told(&text), &indented)?;
            }
        }
        sheet.set_row_height_pixels(0, 26)?.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        sheet.set_landscape().autofilter(0, 0, row, 4)?;
        Ok(sheet)
    }

    fn rounds(&self, book: &Book) -> Result<Worksheet> {
        let mut sheet = book.sheet("Rounds")?;
        let (steps, mut position) = (self.explanation.steps(), self.explanation.start().clone());
        let mut tops = vec![write_round(&mut sheet, 0, "At the start", &position, CellSet::EMPTY)?];
        for (index, round) in rounds(steps).into_iter().enumerate() {
            let before = position.empty_cells();
            steps[round.clone()].iter().for_each(|step| position.apply(step));
            let heading = match (index + 1, round.start + 1, round.end) {
                (number, first, last) if first == last => format!("Round {number}: step {last}"),
                (number, first, last) => format!("Round {number}: steps {first}–{last}"),
            };
            let fresh = before - position.empty_cells();
            tops.push(write_round(&mut sheet, tops[index], &heading, &position, fresh)?);
        }
        // Three rounds fill a page. The last top has nothing under it.
        tops.pop();
        let breaks: Vec<u32> = tops.into_iter().skip(2).step_by(3).collect();
        sheet.set_page_breaks(&breaks)?;
        Ok(sheet)
    }
}

/// Writes a position and its can't-be lists from row `top`, and returns where the next may start.
fn write_round(
    sheet: &mut Worksheet,
    top: u32,
    heading: &str,
    position: &Position,
    fresh: CellSet,
) -> Result<u32> {
    let mut picture = Picture::of_digits(position);
    picture.fill(Role::Focus, fresh);
    let (layout, face) = (position.layout(), Face::of(&picture));
    let grid = Board::at(&face, top);
    grid.prepare(sheet, heading)?;
    grid.write_digits(sheet, &style::entered())?;
    let lists = grid.beside();
    lists.prepare_for_lists(sheet)?;
    for cell in layout.cells() {
        let (left, (row, col)) = (position.candidates(cell), lists.place(cell));
        let format = match left.len() {
            1 => lists.ruled(cell, style::decided(style::list(layout.size()))),
            _ => lists.dressed(cell, style::list(layout.size())),
        };
        let list = if left.is_empty() {
            String::new()
        } else {
            spaced(layout.digits() - left, Numerals::Numbers)
        };
        sheet.write_string_with_format(row, col, list, &format)?;
    }
    // A list of one digit is text on purpose.
    let Area { first, last } = lists.area;
    let error = rust_xlsxwriter::IgnoreError::NumberStoredAsText;
    sheet.ignore_error_range(first.row, first.col as u16, last.row, last.col as u16, error)?;
    Ok(grid.below(3).row)
}

/// The points that `text` needs in a column. Not every spreadsheet fits a row to its text.
fn height(text: &str, width: u8) -> u16 {
    const TALLEST_ROW: usize = 409;
    (textwrap::wrap(text, usize::from(width)).len() * 15 + 4).min(TALLEST_ROW) as u16
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}
