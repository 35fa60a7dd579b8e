//! A page of puzzles or of solutions, each under its caption.

use ninefold::internal::{Picture, capital};

use super::Printed;
use super::arrangement::Arrangement;
use super::drawing::{Anchor, Area, BLACK, Drawing, Type};
use super::grid::{self, Frame};
use super::note::Note;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Puzzle,
    Solution,
    /// Without the cages, lines and other clues, which would be too small to read.
    BareSolution,
}

/// A grid with the words round it.
#[derive(Clone, Debug)]
pub struct Item<'a> {
    pub number: usize,
    pub printed: &'a Printed,
    pub view: View,
    /// What the caption has in place of the level.
    pub label: Option<String>,
    /// The paragraphs below the grid.
    pub note: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct GridPage<'a> {
    pub arrangement: Arrangement,
    /// The room under each grid.
    pub below: f32,
    pub items: Vec<(Item<'a>, Option<Note>)>,
}

impl<'a> Item<'a> {
    pub fn new(number: usize, printed: &'a Printed, view: View) -> Self {
        Self { number, printed, view, label: None, note: Vec::new() }
    }

    pub fn picture(&self) -> Picture {
        let picture = self.printed.picture(self.view != View::Puzzle);
        if self.view == View::BareSolution { picture.without_clues() } else { picture }
    }

    /// The number and title on the left, and the rules and level on the right.
    fn draw_caption(&self, page: &mut Drawing, frame: Frame, arrangement: Arrangement) {
        let Frame { corner: (left, top), side } = frame;
        let (bold, quiet) = (arrangement.number_type(), arrangement.label_type());
        let (baseline, space) = (top - bold.size * 0.5, bold.size * 0.6);
        let Printed { title, level, .. } = self.printed;

        let variant = self.printed.variant();
        let indent = bold.width(&self.number.to_string()) + space;
        let most = (side - indent) * if title.is_some() { 0.6 } else { 1.0 };
        // A long list of rules gives way to the title, as they are all stated elsewhere.
        let label = self.label.clone().unwrap_or_else(|| match *level {
            Some(level) if quiet.width(&variant.with_level(level)) > most => capital(level.name()),
            Some(level) => variant.with_level(level),
            None => quiet.shorten(&capital(&variant.to_string()), most),
        });
        let label = quiet.shorten(&label, side - indent);
        let room = side - indent - space - quiet.width(&label);

        page.text(self.number, (left, baseline), Anchor::Start, bold);
        if let Some(title) = title.as_ref().filter(|_| room > 2.0 * bold.size) {
            let style = Type::regular(quiet.size, BLACK);
            page.text(style.shorten(title, room), (left + indent, baseline), Anchor::Start, style);
        }
        page.text(label, (left + side, baseline), Anchor::End, quiet);
    }
}

impl GridPage<'_> {
    pub fn draw(&self, page: &mut Drawing, area: Area) {
        let frames = self.arrangement.frames(area, self.below);
        for ((item, note), frame) in self.items.iter().zip(frames) {
            item.draw_caption(page, frame, self.arrangement);
            grid::draw(page, frame, &item.picture(), self.arrangement.legibility);
            note.iter().for_each(|note| note.draw(page, frame));
        }
    }
}
