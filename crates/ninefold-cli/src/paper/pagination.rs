//! How many grids go on each page.

use anyhow::{Result, ensure};

use super::arrangement::{Arrangement, PerPage};
use super::drawing::Area;
use super::grid;
use super::grid_page::{GridPage, Item, View};
use super::legibility::{FULLEST_CELL, Legibility};
use super::note::Note;

/// Above this side, a grid needs a page, and its solution a quarter of one.
const LARGE: usize = 12;
/// The least that a solution should measure, and each of its cells.
const SOLUTION_SIDE: f32 = 128.0;
const SOLUTION_CELL: f32 = 11.0;
/// No grid is printed smaller than this.
const TINY: f32 = 48.0;

#[derive(Clone, Copy, Debug)]
pub struct Pagination {
    /// The part of a page that grids may fill. Only its size counts.
    pub area: Area,
    /// None suits each page to its puzzles.
    pub per_page: Option<PerPage>,
    pub legibility: Legibility,
    /// The lines that are kept free under every grid, so that short notes do not change its size.
    pub note_lines: f32,
}

impl Pagination {
    /// The items in their order. A page has the arrangement that suits its first, and ends before
    /// one that needs more room.
    pub fn pages<'a>(&self, items: Vec<Item<'a>>) -> Result<Vec<GridPage<'a>>> {
        let count = items.len();
        let suited = items.into_iter().map(|item| (self.suiting(&item, count), item));
        let (mut suited, mut pages) = (suited.peekable(), Vec::new());
        while let Some((arrangement, first)) = suited.next() {
            let (style, slot) = (arrangement.note_type(), arrangement.slot(self.area));
            let note = Note::squeeze(&first.note, style, slot);
            let others = std::iter::from_fn(|| {
                let (own, item) = suited.peek()?;
                let note = Note::fit(&item.note, style, slot)
                    .filter(|_| own.count() >= arrangement.count())?;
                suited.next().map(|(_, item)| (item, Some(note)))
            });
            let items = [(first, note)].into_iter().chain(others).take(arrangement.count());
            let items = Vec::from_iter(items);
            let notes = items.iter().filter_map(|(_, note)| note.as_ref());
            let below = notes.map(Note::height).fold(self.note_lines * style.leading(), f32::max);
            let side = arrangement.side(self.area, below);
            items.iter().try_for_each(|(item, _)| self.check_room(item, side))?;
            pages.push(GridPage { arrangement, below, items });
        }
        Ok(pages)
    }

    /// The fullest arrangement that leaves an item its room, or else a page of its own.
    fn suiting(&self, item: &Item<'_>, count: usize) -> Arrangement {
        let of = |per_page| Arrangement::of_puzzles(per_page, self.legibility);
        let (size, is_puzzle) = (item.printed.size(), item.view == View::Puzzle);
        let (choices, least_side) = match self.per_page {
            _ if !is_puzzle => {
                let cells = size as f32 * SOLUTION_CELL;
                let least = cells.max(self.side_for_digits(item)).max(SOLUTION_SIDE);
                (Arrangement::of_solutions(self.legibility).to_vec(), least)
            }
            Some(per_page) => (vec![of(per_page)], f32::MIN),
            None => {
                let cells = size as f32 * self.legibility.least_cell;
                let clues = grid::side_for_clues(&item.picture(), self.legibility);
                (vec![of(PerPage::Four), of(PerPage::Two)], cells.max(clues))
            }
        };
        // Fewer puzzles than a page holds may as well fill it.
        let most = match (is_puzzle, self.per_page) {
            (false, _) if size > LARGE => 4,
            (true, None) if count == 1 || size > LARGE => 1,
            (true, None) if count == 2 || size > 9 => 2,
            _ => usize::MAX,
        };
        let has_room = |choice: &Arrangement| {
            Note::fit(&item.note, choice.note_type(), choice.slot(self.area))
                .is_some_and(|note| choice.side(self.area, note.height()) >= least_side)
        };
        let mut choices = choices.into_iter().filter(|choice| choice.count() <= most);
        choices.find(has_room).unwrap_or(of(PerPage::One))
    }

    fn side_for_digits(&self, item: &Item<'_>) -> f32 {
        let cell = self.legibility.least_type / FULLEST_CELL;
        grid::side_with(&item.picture(), cell)
    }

    fn check_room(&self, item: &Item<'_>, side: f32) -> Result<()> {
        let Legibility { least_type, demanded_by, .. } = self.legibility;
        let (number, is_crowded) = (item.number, self.per_page.is_some());
        let cure = if is_crowded { "a smaller --per-page or a larger" } else { "a larger" };
        ensure!(side >= TINY, "puzzle {number} has no room on its page; use {cure} --paper");
        ensure!(
            side >= self.side_for_digits(item),
            "puzzle {number} has no room for the {least_type} pt digits that {demanded_by} asks \
            for; use {cure} --paper"
        );
        Ok(())
    }
}
