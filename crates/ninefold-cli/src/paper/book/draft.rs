//! A book's pages so far, and where everything stands in them.

use anyhow::Result;

use super::binding::{Binding, is_right_hand};
use crate::paper::column::Column;
use crate::paper::drawing::Drawing;
use crate::paper::grid_page::{GridPage, Item};
use crate::paper::legibility::Legibility;
use crate::paper::pagination::Pagination;
use crate::paper::{Paper, PerPage};

pub enum Page<'a> {
    /// A title page or a blank one, which has no running head.
    Display(Drawing),
    Text(Drawing),
    Grids(GridPage<'a>),
}

/// Page numbers.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Index {
    /// The name and first page of each part.
    pub parts: Vec<(String, usize)>,
    /// The page of each puzzle, of its hint and of its solution.
    pub puzzles: Vec<usize>,
    pub hints: Vec<usize>,
    pub solutions: Vec<usize>,
    /// How many there are in all.
    pub pages: usize,
}

pub struct Draft<'a> {
    pub pages: Vec<Page<'a>>,
    pub index: Index,
    pub binding: Binding,
    legibility: Legibility,
}

impl<'a> Draft<'a> {
    pub fn new(paper: Paper, expected_pages: usize, legibility: Legibility) -> Self {
        let binding = Binding::new(paper, expected_pages, legibility);
        Self { pages: Vec::new(), index: Index::default(), binding, legibility }
    }

    pub fn next_page(&self) -> usize {
        self.pages.len() + 1
    }

    /// Starts a part on the next page.
    pub fn begin(&mut self, name: &str) {
        self.index.parts.push((name.to_owned(), self.next_page()));
    }

    /// Leaves the next page blank if it is a left-hand one.
    pub fn turn_to_right_hand(&mut self) {
        if !is_right_hand(self.next_page()) {
            self.pages.push(Page::Display(Drawing::default()));
        }
    }

    /// Ends on a blank left-hand page, which IngramSpark keeps for its barcode.
    pub fn end(&mut self) {
        if is_right_hand(self.next_page()) {
            self.pages.push(Page::Display(Drawing::default()));
        }
        self.turn_to_right_hand();
        self.index.pages = self.pages.len();
    }

    /// Adds the pages that `write` fills, and passes on what it gives.
    pub fn text<T>(&mut self, write: impl FnOnce(&mut Column<'_>) -> T) -> T {
        self.add_column(Page::Text, write)
    }

    /// The same for a title page, whose words start some way down.
    pub fn display(&mut self, write: impl FnOnce(&mut Column<'_>)) {
        self.add_column(Page::Display, |column| {
            column.skip(0.22 * column.rest.height);
            write(column);
        });
    }

    fn add_column<T>(
        &mut self,
        kind: fn(Drawing) -> Page<'a>,
        write: impl FnOnce(&mut Column<'_>) -> T,
    ) -> T {
        let (binding, first) = (self.binding, self.next_page());
        let area_of = |nth| binding.body(first + nth);
        let mut column = Column::new(&area_of, self.legibility);
        let result = write(&mut column);
        self.pages.extend(column.into_pages().into_iter().map(kind));
        result
    }

    /// Adds pages of grids, and gives the page of each item.
    pub fn grids(&mut self, items: Vec<Item<'a>>, per_page: Option<PerPage>) -> Result<Vec<usize>> {
        let (area, legibility) = (self.binding.body(1), self.legibility);
        let mut places = Vec::new();
        for page in (Pagination { area, per_page, legibility, note_lines: 0.0 }).pages(items)? {
            places.extend(std::iter::repeat_n(self.next_page(), page.items.len()));
            self.pages.push(Page::Grids(page));
        }
        Ok(places)
    }
}
