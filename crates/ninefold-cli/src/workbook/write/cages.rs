//! Cages on a sheet: their tints, the sums in their corners, and sums that follow the player.

use anyhow::Result;
use ninefold::internal::Signs;
use ninefold::{Cell, CellSet, Digit, Position};
use rust_xlsxwriter::{
    Format, Formula, Shape, ShapeFont, ShapeFormat, ShapeText, ShapeTextVerticalAlignment,
    Worksheet,
};

use super::board::Board;
use super::style;

const DONE: &str = "done";
const MISSED: &str = "missed";

/// Each cage with the first tint that no earlier neighbour has.
pub fn tints(signs: &Signs) -> Vec<(u32, CellSet)> {
    let touches = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    let mut tints = style::CAGES.map(|tint| (tint, CellSet::EMPTY));
    for &(cage, _) in &signs.cages {
        let is_apart = |cells: CellSet| !cage.iter().any(|a| cells.iter().any(|b| touches(a, b)));
        if let Some((_, cells)) = tints.iter_mut().find(|(_, cells)| is_apart(*cells)) {
            *cells |= cage;
        }
    }
    tints.into()
}

/// The cell is the player's, so the sum floats over its corner.
pub fn write_sum(sheet: &mut Worksheet, (row, col): (u32, u16), sum: u16) -> Result<()> {
    let alignment = ShapeText::new().set_vertical_alignment(ShapeTextVerticalAlignment::Middle);
    let label = (Shape::textbox().set_text(sum.to_string()).set_width(38).set_height(16))
        .set_alt_text(format!("A cage of {sum}"))
        .set_font(&ShapeFont::new().set_size(8).set_bold().set_color(style::INK))
        .set_text_options(&alignment)
        .set_format(&ShapeFormat::new().set_no_fill().set_no_line());
    sheet.insert_shape(row, col, &label)?;
    Ok(())
}

/// A board with each cage's sum so far in its first cell, and a hidden one with its state in all.
#[derive(Clone, Copy)]
pub struct LiveSums<'a> {
    pub position: &'a Position,
    pub signs: &'a Signs,
    pub grid: Board<'a>,
    pub sums: Board<'a>,
    pub states: Board<'a>,
}

impl LiveSums<'_> {
    fn cages(self) -> impl Iterator<Item = (CellSet, usize)> {
        self.signs.cages.iter().filter_map(|&(cells, sum)| Some((cells, usize::from(sum?))))
    }

    fn so_far(self, cells: CellSet) -> usize {
        cells.iter().filter_map(|cell| self.position.digit(cell)).map(Digit::get).sum()
    }

    /// Each empty cell will add at least 1.
    fn state(self, cells: CellSet, sum: usize) -> &'static str {
        match ((cells & self.position.empty_cells()).len(), self.so_far(cells)) {
            (0, so_far) if so_far == sum => DONE,
            (empty, so_far) if empty == 0 || so_far + empty > sum => MISSED,
            _ => "",
        }
    }

    pub fn write(self, sheet: &mut Worksheet) -> Result<()> {
        self.sums.prepare(sheet, "What each cage adds to so far")?;
        let format = |cell| self.sums.dressed(cell, style::live_sum());
        for cell in self.position.layout().cells() {
            let (row, col) = self.sums.place(cell);
            sheet.write_blank(row, col, &format(cell))?;
        }
        for (cells, sum) in self.cages() {
            let Some(first) = cells.first() else { continue };
            let own = Vec::from_iter(cells.iter().map(|it| self.grid.address(it).to_string()));
            let (own, (row, col)) = (own.join(","), self.sums.place(first));
            let shown = Formula::new(format!("=SUM({own})&\"/{sum}\""))
                .set_result(format!("{}/{sum}", self.so_far(cells)));
            sheet.write_formula_with_format(row, col, shown, &format(first))?;

            let (so_far, empty) = (format!("SUM({own})"), format!("{}-COUNT({own})", cells.len()));
            let state = format!(
                "=IF({empty}=0,IF({so_far}={sum},\"{DONE}\",\"{MISSED}\"),\
                IF({so_far}+{empty}>{sum},\"{MISSED}\",\"\"))"
            );
            let state = Formula::new(state).set_result(self.state(cells, sum));
            for (row, col) in cells.iter().map(|cell| self.states.place(cell)) {
                sheet.write_formula(row, col, &state)?;
            }
        }
        Ok(())
    }

    /// A formula's test for whether some cage misses its sum, and whether one does now.
    pub fn is_missed(self) -> (String, bool) {
        let test = format!("COUNTIF({},\"{MISSED}\")>0", self.states.area);
        (test, self.cages().any(|(cells, sum)| self.state(cells, sum) == MISSED))
    }

    /// The rules that mark a cage on the board of sums.
    pub fn markings(self) -> [(String, Format); 2] {
        let is = |state| format!("={}=\"{state}\"", self.states.area.first);
        [(is(MISSED), style::repeated()), (is(DONE), style::decided(Format::new()))]
    }
}
