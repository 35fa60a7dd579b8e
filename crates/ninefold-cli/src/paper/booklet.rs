//! Loose pages for a printer at home or at school.

use anyhow::{Result, bail};

use super::column::Column;
use super::drawing::{Anchor, Area, Drawing, Heading, MILLIMETRE};
use super::grid_page::{Item, View};
use super::legibility::Legibility;
use super::pagination::Pagination;
use super::{Design, Pdf, Printed, hints, pdf};

/// Nothing is drawn nearer to the paper's edge, since home printers cannot reach all of it.
const MARGIN: f32 = 15.0 * MILLIMETRE;
/// The cell that a child's hand needs.
const CHILDRENS_CELL: f32 = 12.0 * MILLIMETRE;

pub struct Booklet<'a> {
    design: &'a Design,
    legibility: Legibility,
    file: pdf::File,
}

impl<'a> Booklet<'a> {
    pub fn print(design: &'a Design, puzzles: &[Printed], has_solutions: bool) -> Result<Pdf> {
        let legibility = design.legibility_or(Legibility::HOME);
        let mut file = pdf::File::new(design.paper);
        file.describe(design.title(), None);
        let mut booklet = Self { design, legibility, file };

        let has_hints = puzzles.iter().any(|printed| printed.hint.is_some());
        if has_hints || has_solutions {
            booklet.file.bookmark("Puzzles");
        }
        booklet.add_puzzles(puzzles)?;
        if has_hints {
            booklet.add_hints(puzzles)?;
        }
        if has_solutions {
            booklet.add_solutions(puzzles)?;
        }
        let warnings = Vec::from_iter(legibility.shortfall(booklet.file.smallest_type()));
        Ok(Pdf { bytes: booklet.file.finish()?, warnings })
    }

    fn add_puzzles(&mut self, puzzles: &[Printed]) -> Result<()> {
        let is_for_children = |printed: &Printed| self.design.is_for_children(printed);
        let mut numbers = 1..;
        // A page has one set of instructions.
        let runs =
            puzzles.chunk_by(|a, b| !is_for_children(a) || a.instructions() == b.instructions());
        for run in Vec::from_iter(runs) {
            let Some(first) = run.first() else { continue };
            let has_instructions = self.design.is_for_children(first);
            let (head, area) = match has_instructions {
                true => self.worksheet_head(first)?,
                false => self.head(None),
            };
            let items = run.iter().zip(&mut numbers).map(|(printed, number)| Item {
                note: if has_instructions { printed.rule_text.clone() } else { printed.rules() },
                ..Item::new(number, printed, View::Puzzle)
            });
            let items = Vec::from_iter(items);
            let mut legibility = self.legibility;
            if has_instructions {
                legibility.least_cell = CHILDRENS_CELL;
            }
            let note_lines = if items.iter().all(|item| item.note.is_empty()) { 0.0 } else { 2.3 };
            let per_page = self.design.per_page;
            self.add_grids(&head, Pagination { area, per_page, legibility, note_lines }, items)?;
        }
        Ok(())
    }

    fn add_hints(&mut self, puzzles: &[Printed]) -> Result<()> {
        self.file.bookmark("Hints");
        let (head, area) = self.head(Some("Hints"));
        let area_of = |_| area;
        let mut column = Column::new(&area_of, self.legibility);
        hints::list(&mut column, &Vec::from_iter(puzzles));
        for text in column.into_pages() {
            let mut page = self.numbered(&head);
            page.marks.extend(text.marks);
            self.file.add_page(&page)?;
        }
        Ok(())
    }

    fn add_solutions(&mut self, puzzles: &[Printed]) -> Result<()> {
        self.file.bookmark("Solutions");
        let ((head, area), legibility) = (self.head(Some("Solutions")), self.legibility);
        let view = if self.design.is_large_print { View::BareSolution } else { View::Solution };
        let items = (1..).zip(puzzles).map(|(number, printed)| Item::new(number, printed, view));
        let pagination = Pagination { area, per_page: None, legibility, note_lines: 0.0 };
        self.add_grids(&head, pagination, items.collect())
    }

    fn add_grids(
        &mut self,
        head: &Drawing,
        pagination: Pagination,
        items: Vec<Item>,
    ) -> Result<()> {
        for grids in pagination.pages(items)? {
            let mut page = self.numbered(head);
            grids.draw(&mut page, pagination.area);
            self.file.add_page(&page)?;
        }
        Ok(())
    }

    /// All of a page but its margins and its number.
    fn body(&self) -> Area {
        let area = self.design.paper.within(MARGIN);
        Area { height: area.height - 2.0 * self.legibility.quiet(9.0).size, ..area }
    }

    /// The heading of a section's pages, and the room that it leaves.
    fn head(&self, section: Option<&str>) -> (Drawing, Area) {
        let text = Vec::from_iter(self.design.title.as_deref().into_iter().chain(section));
        let (mut head, body) = (Drawing::default(), self.body());
        let heading = Heading::fit(&text.join(" · "), body.width, 20.0, self.legibility);
        head.paragraph(&heading.lines, (body.middle(), body.top), heading.style);
        (head, body.below(if text.is_empty() { 0.0 } else { heading.height() + 10.0 }))
    }

    /// The same for children, with what to do in a puzzle like this one.
    fn worksheet_head(&self, printed: &Printed) -> Result<(Drawing, Area)> {
        let (mut head, area) = self.head(None);
        let area_of = |_| area;
        let mut column = Column::new(&area_of, self.legibility);
        column.enlarge_for_children();
        if self.design.is_for_classroom {
            column.name_and_date();
        }
        printed.instruct(&mut column);
        column.skip(6.0);
        let rest = column.rest;
        let Ok([instructions]) = <[Drawing; 1]>::try_from(column.into_pages()) else {
            bail!("the instructions fill the page; use a larger --paper");
        };
        head.marks.extend(instructions.marks);
        Ok((head, rest))
    }

    /// The next page, with only its head and its number.
    fn numbered(&self, head: &Drawing) -> Drawing {
        let (mut page, area) = (head.clone(), self.design.paper.within(MARGIN));
        let at = (area.middle(), area.top + area.height);
        page.text(self.file.pages() + 1, at, Anchor::Middle, self.legibility.quiet(9.0));
        page
    }
}
