//! A sheet to play in, with can't-be lists that follow the player's digits.
//!
//! A hidden board joins the digits that each cell sees in its houses and cage. The lists, the marking of
//! repeats and the status line all search that text, so they are the same for every layout, and
//! need only functions that every spreadsheet has.

use std::fmt::Display;

use anyhow::{Result, ensure};
use ninefold::internal::{Numerals, Picture};
use ninefold::{Cell, DigitSet, Position};
use rust_xlsxwriter::{
    ConditionalFormatFormula, DataValidation, DataValidationRule, Format, Formula, Worksheet,
};

use super::board::{Board, Face};
use super::cages::LiveSums;
use super::{Book, require_showable, style, write_text};
use crate::output::board::spaced;
use crate::workbook::address::{Address, Area};

const SOLVED: &str = "Solved!";
const REPEATED: &str = "A digit is repeated.";
const MISSED: &str = "A cage misses its sum.";
const LEFT: &str = "Cells to go: ";

/// Positions with their titles, a sheet each.
#[derive(Debug, Default)]
pub struct PlayBook(Vec<(Position, Option<String>)>);

impl PlayBook {
    const MOST_PUZZLES: usize = 1000;

    pub fn add(&mut self, position: Position, title: Option<&str>) -> Result<()> {
        ensure!(
            self.0.len() < Self::MOST_PUZZLES,
            "xlsx has a sheet for each puzzle, and holds at most {}; use csv for a list",
            Self::MOST_PUZZLES
        );
        require_showable(position.layout())?;
        self.0.push((position, title.map(str::to_owned)));
        Ok(())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut book = Book::new(self.0.len());
        for (position, title) in &self.0 {
            let mut sheet = book.title_sheet(position.layout(), title.as_deref())?;
            let face = Face::of(&Picture::of_digits(position));
            let boards = Boards::new(position, &face);
            boards.write(&mut sheet)?;
            let note = boards.grid.below(4);
            book.mark_puzzle(&mut sheet, position.layout(), boards.grid.area, note)?;
            book.add([sheet]);
        }
        book.finish()
    }
}

struct Boards<'a> {
    position: &'a Position,
    grid: Board<'a>,
    lists: Board<'a>,
    seen: Board<'a>,
    cages: Option<LiveSums<'a>>,
}

impl<'a> Boards<'a> {
    fn new(position: &'a Position, face: &'a Face) -> Self {
        let (grid, signs) = (Board::at(face, 3), &face.signs);
        let sums = signs.cages.iter().any(|(_, sum)| sum.is_some()).then(|| grid.beside());
        let lists = sums.unwrap_or(grid).beside();
        let (seen, states) = (lists.beside(), lists.beside().beside());
        let cages = sums.map(|sums| LiveSums { position, signs, grid, sums, states });
        Self { position, grid, lists, seen, cages }
    }

    fn write(&self, sheet: &mut Worksheet) -> Result<()> {
        // Each formula is saved with its result, for viewers that do not calculate.
        sheet.set_formula_result_default("");
        self.grid.prepare(sheet, "Your grid")?;
        let open = style::entered().set_unlocked();
        self.grid.write_digits(sheet, &open)?;
        self.cages.iter().try_for_each(|cages| cages.write(sheet))?;
        self.lists.prepare_for_lists(sheet)?;
        for cell in self.position.layout().cells() {
            let (row, col) = self.seen.place(cell);
            sheet.write_formula(row, col, self.seen_formula(cell))?;
            let (row, col) = self.lists.place(cell);
            let format = self.lists.dressed(cell, style::list(self.position.layout().size()));
            sheet.write_formula_with_format(row, col, self.list_formula(cell), &format)?;
        }
        let Address { row, col } = self.grid.below(2);
        sheet.write_formula_with_format(row, col as u16, self.status(), &style::heading())?;
        write_text(sheet, self.lists.below(2), "Bold: only one digit is left.", &style::note())?;
        self.limit_entries(sheet)?;
        self.light_up(sheet)?;

        let (first, end) = (self.seen.area.first, self.lists.below(4));
        let last = self.cages.map_or(self.seen, |cages| cages.states).area.last;
        sheet.set_column_range_hidden(first.col as u16, last.col as u16)?;
        sheet.set_print_area(0, 0, end.row, first.col as u16 - 2)?;
        if let Some((row, col)) = self.position.empty_cells().first().map(|c| self.grid.place(c)) {
            sheet.set_selection(row, col, row, col)?;
        }
        sheet.protect();
        Ok(())
    }

    fn seen_digits(&self, cell: Cell) -> impl Iterator<Item = ninefold::Digit> {
        self.position.layout().peers(cell).iter().filter_map(|peer| self.position.digit(peer))
    }

    /// The word in front keeps a long run of digits from being taken for a number.
    fn seen_formula(&self, cell: Cell) -> Formula {
        let peers = self.position.layout().peers(cell).iter();
        let (gap, end) = if self.grid.is_large() { (" ", "&\" \"") } else { ("", "") };
        let (mut joined, mut digits) = (String::new(), String::new());
        for peer in peers {
            joined += &format!("&{}{end}", self.grid.address(peer));
            digits.extend(self.position.digit(peer).map(|digit| digit.get().to_string()));
            digits += gap;
        }
        Formula::new(format!("=\"sees \"{joined}")).set_result(format!("sees {digits}"))
    }

    /// A formula's search for a digit in what is `seen`. Spaces keep a 1 from being found in 12.
    fn find(&self, digit: impl Display, seen: impl Display) -> String {
        match self.grid.is_large() {
            true => format!("FIND(\" \"&{digit}&\" \",{seen})"),
            false => format!("FIND({digit},{seen})"),
        }
    }

    fn list_formula(&self, cell: Cell) -> Formula {
        let (own, seen) = (self.grid.address(cell), self.seen.address(cell));
        let term = |digit| format!("IF(ISERR({}),\"\",\"{digit} \")", self.find(digit, seen));
        let terms: Vec<String> = (1..=self.position.layout().size()).map(term).collect();
        let listed: DigitSet =
            self.seen_digits(cell).filter(|_| self.position.digit(cell).is_none()).collect();
        Formula::new(format!("=IF({own}<>\"\",\"\",TRIM({}))", terms.join("&")))
            .set_result(spaced(listed, Numerals::Numbers))
    }

    fn status(&self) -> Formula {
        let (grid, seen, position) = (self.grid.area, self.seen.area, self.position);
        let repeats = format!("SUMPRODUCT(({grid}<>\"\")*ISNUMBER({}))", self.find(grid, seen));
        let size = position.layout().size();
        // Pasting gets round the limit on entries, so only true digits count.
        let left = format!("{}-COUNTIFS({grid},\">=1\",{grid},\"<={size}\")", size * size);
        let is_repeat =
            |cell| self.seen_digits(cell).any(|seen| position.digit(cell) == Some(seen));
        let missed = self.cages.map(LiveSums::is_missed);
        let result = match position.empty_cells().len() {
            _ if position.layout().cells().iter().any(is_repeat) => REPEATED.to_owned(),
            _ if matches!(missed, Some((_, true))) => MISSED.to_owned(),
            0 => SOLVED.to_owned(),
            count => format!("{LEFT}{count}"),
        };
        let mut progress = format!("IF({left}=0,\"{SOLVED}\",\"{LEFT}\"&({left}))");
        if let Some((test, _)) = missed {
            progress = format!("IF({test},\"{MISSED}\",{progress})");
        }
        Formula::new(format!("=IF({repeats}>0,\"{REPEATED}\",{progress})")).set_result(result)
    }

    fn limit_entries(&self, sheet: &mut Worksheet) -> Result<()> {
        let (size, Area { first, last }) = (self.position.layout().size(), self.grid.area);
        let validation = DataValidation::new()
            .allow_whole_number(DataValidationRule::Between(1, size as i32))
            .set_error_title("Not a digit")?
            .set_error_message(format!("Enter a digit from 1 to {size}, or clear the cell."))?;
        let (left, right) = (first.col as u16, last.col as u16);
        sheet.add_data_validation(first.row, left, last.row, right, &validation)?;
        Ok(())
    }

    /// Marks repeated digits, the lists that leave one digit, and cages that are done or wrong.
    fn light_up(&self, sheet: &mut Worksheet) -> Result<()> {
        let [own, list, seen] = [self.grid, self.lists, self.seen].map(|board| board.area.first);
        let gaps = self.position.layout().size() - 2;
        let leaves_one = format!("=LEN({list})-LEN(SUBSTITUTE({list},\" \",\"\"))={gaps}");
        let rules = [
            (
                self.grid,
                format!("=AND({own}<>\"\",ISNUMBER({}))", self.find(own, seen)),
                style::repeated(),
            ),
            (self.lists, leaves_one, style::decided(Format::new())),
        ];
        let of_cages = self
            .cages
            .into_iter()
            .flat_map(|cages| cages.markings().map(|(rule, format)| (cages.sums, rule, format)));
        for (Board { area: Area { first, last }, .. }, rule, format) in
            rules.into_iter().chain(of_cages)
        {
            let marking = ConditionalFormatFormula::new().set_rule(&*rule).set_format(format);
            let (left, right) = (first.col as u16, last.col as u16);
            sheet.add_conditional_format(first.row, left, last.row, right, &marking)?;
        }
        Ok(())
    }
}
