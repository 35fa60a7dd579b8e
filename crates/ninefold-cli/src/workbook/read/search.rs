//! The puzzles on one sheet.

use ninefold::internal::SheetReader;
use ninefold::{ReadOptions, Record};

use super::sheet::Sheet;
use super::{SIDES, cluster, grid, list, outline};
use crate::workbook::PUZZLE_NAME;
use crate::workbook::address::{Address, Area};

pub struct Search<'a> {
    sheet: &'a Sheet,
    options: ReadOptions,
    reader: SheetReader,
}

impl<'a> Search<'a> {
    /// A cell that is known to be the `title` names no rule, whatever it says.
    pub fn new(sheet: &'a Sheet, options: ReadOptions, title: Option<Address>) -> Self {
        let others = sheet.values(Area::EVERYTHING).filter(|(cell, _)| Some(*cell) != title);
        let texts = others.filter_map(|(_, value)| value.text());
        Self { sheet, options, reader: SheetReader::new(options, texts) }
    }

    fn grid(&self, area: Area, title: Option<&str>) -> Record {
        grid::read(&self.reader, self.sheet, &Vec::from_iter(area.cells()), title)
    }

    pub fn in_area(&mut self, area: Area, title: Option<&str>) -> Vec<Record> {
        if self.sheet.values(area).next().is_none() {
            return Vec::new();
        }
        let listed = list::read(&mut self.reader, self.sheet, area);
        if is_grid_shaped(area) && listed.iter().all(|record| record.puzzle().is_err()) {
            vec![self.grid(area, title)]
        } else if listed.is_empty() {
            list::read_as_text(self.options, self.sheet, area)
        } else {
            listed
        }
    }

    /// The name promises a puzzle, so there is always a record.
    pub fn in_named_area(&mut self, area: Area, title: Option<&str>) -> Vec<Record> {
        let mut records = self.in_area(area, title);
        if records.is_empty() && is_grid_shaped(area) {
            records.push(self.grid(area, title));
        } else if records.is_empty() {
            let cause = format!("the name {PUZZLE_NAME} stands for {}", described(area));
            records.push(self.reader.damaged(area.first.line(), cause));
        }
        records
    }

    /// Tries the surest signs of a puzzle first.
    pub fn anywhere(&mut self, side: Option<u32>) -> Vec<Record> {
        let sheet = self.sheet;
        let marked = outline::marked_grids(sheet);
        let listed = match marked.is_empty() {
            true => list::read(&mut self.reader, sheet, Area::EVERYTHING),
            false => Vec::new(),
        };
        if listed.iter().any(|record| record.puzzle().is_ok()) {
            return listed;
        }
        let mut places = cluster::loose_grids(sheet, side, &marked);
        places.extend(marked.iter().map(|&area| (area, Ok(area.cells().collect()))));
        places.sort_by_key(|(area, _)| area.first);
        let record = |(area, cells): cluster::Place| match cells {
            Ok(cells) => grid::read(&self.reader, sheet, &cells, grid::title_above(sheet, area)),
            Err(cause) => self.reader.damaged(area.first.line(), cause),
        };
        if !places.is_empty() {
            return places.into_iter().map(record).collect();
        }
        let pasted = list::read_as_text(self.options, sheet, Area::EVERYTHING);
        if listed.is_empty() || pasted.iter().any(|record| record.puzzle().is_ok()) {
            pasted
        } else {
            listed
        }
    }
}

fn is_grid_shaped(area: Area) -> bool {
    area.height() == area.width() && SIDES.contains(&area.width())
}

/// An area that holds no puzzle, with the reason.
pub fn described(area: Area) -> String {
    if is_grid_shaped(area) {
        return format!("{area}, which is empty");
    }
    let shape = format!("{}×{}", area.height(), area.width());
    format!("{area}: its {shape} cells are no 4×4, 6×6 or 9×9 grid, and no list of puzzles")
}
