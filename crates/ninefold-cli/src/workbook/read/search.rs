//! The puzzles on one sheet.

use ninefold::internal::SheetReader;
use ninefold::{ReadOptions, Record};

use super::sheet::Sheet;
use super::{ALL_SIDES, USUAL_SIDES, cluster, grid, list, outline};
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
        let sound = listed.iter().filter(|record| record.puzzle().is_ok()).count();
        // One row of a 16×16 may pass for a 4×4, but not most.
        if is_grid_shaped(area) && sound <= if area.width() == 16 { 8 } else { 0 } {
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
        let stated = self.reader.stated_side().map(|side| side as u32);
        let (sheet, side) = (self.sheet, side.or(stated.filter(|it| !USUAL_SIDES.contains(it))));
        let marked = outline::marked_grids(sheet, &USUAL_SIDES);
        let listed = match marked.is_empty() {
            true => list::read(&mut self.reader, sheet, Area::EVERYTHING),
            false => Vec::new(),
        };
        // A row of a 16×16 may pass for a 4×4.
        let longest = listed.iter().filter_map(|it| Some(it.puzzle().ok()?.layout().size())).max();
        let mut found = if longest > Some(4) { Vec::new() } else { self.unusual_grids(side) };
        if longest.is_some() && found.is_empty() {
            return listed;
        }
        // Small grids with numbers beside them may look like one large and damaged.
        if side.is_none() && !found.is_empty() && found.iter().all(|(_, it)| it.puzzle().is_err()) {
            let usual = self.usual_grids(side, &marked, &[]);
            found = if usual.iter().any(is_solvable) { Vec::new() } else { found };
        }
        let unusual = Vec::from_iter(found.iter().map(|&(area, _)| area));
        found.extend(self.usual_grids(side, &marked, &unusual));
        found.sort_by_key(|(area, _)| area.first);
        if !found.is_empty() {
            return found.into_iter().map(|(_, record)| record).collect();
        }
        let pasted = list::read_as_text(self.options, sheet, Area::EVERYTHING);
        if listed.is_empty() || pasted.iter().any(|record| record.puzzle().is_ok()) {
            pasted
        } else {
            listed
        }
    }

    fn record(&self, (area, cells): cluster::Place) -> (Area, Record) {
        let title = grid::title_above(self.sheet, area);
        match cells {
            Ok(cells) => (area, grid::read(&self.reader, self.sheet, &cells, title)),
            Err(cause) => (area, self.reader.damaged(area.first.line(), cause)),
        }
    }

    /// The `marked` grids and the loose ones, outside the areas that are `taken`.
    fn usual_grids(
        &self,
        side: Option<u32>,
        marked: &[Area],
        taken: &[Area],
    ) -> Vec<(Area, Record)> {
        let is_free = |area: &Area| !taken.iter().any(|outer| outer.contains(area.first));
        let marked = Vec::from_iter(marked.iter().copied().filter(is_free));
        let loose = match side {
            Some(10..) => Vec::new(),
            _ => cluster::loose_grids(self.sheet, &USUAL_SIDES, side, &[&marked, taken].concat()),
        };
        loose.into_iter().chain(marked.into_iter().map(whole)).map(|it| self.record(it)).collect()
    }

    /// The grids of other sides than the usual. Those with their labels, or tables of numbers, can
    /// have the same shapes, so these need more evidence.
    fn unusual_grids(&self, side: Option<u32>) -> Vec<(Area, Record)> {
        if side.is_some_and(|side| USUAL_SIDES.contains(&side)) {
            return Vec::new();
        }
        let wide = self.sheet.widened();
        // The first row and column may be labels.
        let high_entries = |area: Area| {
            let inner =
                Area { first: Address::new(area.first.row + 1, area.first.col + 1), ..area };
            self.sheet.values(inner).filter(|(_, value)| value.high_entry().is_some()).count()
                as u32
        };
        let is_large = |(area, record): &(Area, Record)| {
            let least = if record.puzzle().is_ok() { 1 } else { area.width() };
            area.width().max(area.height()) > 9 && high_entries(*area) >= least
        };

        let marked = outline::marked_grids(&wide, &ALL_SIDES).into_iter();
        let marked = marked.filter(|area| !USUAL_SIDES.contains(&area.width()));
        let is_meant = |found @ (area, record): &(Area, Record)| {
            let is_plain = side.is_some() || area.width() == 8 || record.puzzle().is_ok();
            is_plain || outline::is_numbered(&wide, *area) || is_large(found)
        };
        let mut found =
            Vec::from_iter(marked.map(|area| self.record(whole(area))).filter(is_meant));

        let loose = |sheet, sides, found: &[(Area, Record)]| {
            let known = Vec::from_iter(found.iter().map(|&(area, _)| area));
            cluster::loose_grids(sheet, sides, side, &known).into_iter().map(|it| self.record(it))
        };
        let large = loose(&wide, &ALL_SIDES[..7], &found);
        found.extend(large.filter(|it| side.map_or_else(|| is_large(it), |side| side > 9)));
        // Without 9s, an 8×8 looks like a 9×9 whose last row and column are empty.
        if side.is_none() {
            let eights = loose(self.sheet, &[8], &found);
            found.extend(eights.filter(is_solvable));
        }
        found
    }
}

fn is_solvable((_, record): &(Area, Record)) -> bool {
    record.puzzle().is_ok_and(|puzzle| puzzle.solve().is_ok())
}

fn whole(area: Area) -> cluster::Place {
    (area, Ok(area.cells().collect()))
}

fn is_grid_shaped(area: Area) -> bool {
    area.height() == area.width() && ALL_SIDES.contains(&area.width())
}

/// An area that holds no puzzle, with the reason.
pub fn described(area: Area) -> String {
    if is_grid_shaped(area) {
        return format!("{area}, which is empty");
    }
    let shape = format!("{}×{}", area.height(), area.width());
    format!("{area}: its {shape} cells are no grid from 4×4 to 16×16, and no list of puzzles")
}
