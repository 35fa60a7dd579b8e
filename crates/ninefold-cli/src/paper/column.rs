//! Text and figures that run down a page, and on to the next.

use std::mem;

use ninefold::Layout;
use ninefold::internal::Picture;

use super::drawing::{Anchor, Area, BLACK, Drawing, Heading, Mark, Type};
use super::grid::{self, Frame};
use super::legibility::Legibility;

const TEXT: f32 = 10.5;
const CHILDRENS_TEXT: f32 = 14.0;

pub struct Column<'a> {
    /// The part that it may fill of each of its pages, from 0.
    area_of: &'a dyn Fn(usize) -> Area,
    legibility: Legibility,
    style: Type,
    full_pages: Vec<Drawing>,
    page: Drawing,
    /// What is left of the page.
    pub rest: Area,
}

impl<'a> Column<'a> {
    pub fn new(area_of: &'a dyn Fn(usize) -> Area, legibility: Legibility) -> Self {
        let (style, page) = (legibility.plain(TEXT), Drawing::default());
        Self { area_of, legibility, style, full_pages: Vec::new(), page, rest: area_of(0) }
    }

    pub fn enlarge_for_children(&mut self) {
        self.style = self.legibility.plain(CHILDRENS_TEXT);
    }

    pub fn into_pages(mut self) -> Vec<Drawing> {
        self.full_pages.push(self.page);
        self.full_pages
    }

    pub fn skip(&mut self, height: f32) {
        self.rest = self.rest.below(height);
    }

    /// Turns the page, unless it has so much room left or is empty.
    fn need(&mut self, height: f32) {
        if self.rest.height < height && !self.page.marks.is_empty() {
            self.full_pages.push(mem::take(&mut self.page));
            self.rest = (self.area_of)(self.full_pages.len());
        }
    }

    /// Takes the room for a line of text, and gives its baseline.
    fn next_line(&mut self, style: Type) -> f32 {
        self.need(style.leading());
        let baseline = self.rest.top + style.size;
        self.skip(style.leading());
        baseline
    }

    /// Centred lines, in type of up to this size.
    pub fn display(&mut self, text: &str, largest: f32) {
        let heading = Heading::fit(text, self.rest.width, largest, self.legibility);
        for line in heading.lines {
            let baseline = self.next_line(heading.style);
            self.page.text(line, (self.rest.middle(), baseline), Anchor::Middle, heading.style);
        }
    }

    /// A short line across the middle.
    pub fn ornament(&mut self) {
        self.need(36.0);
        let (middle, y) = (self.rest.middle(), self.rest.top + 18.0);
        self.line(middle - 36.0, middle + 36.0, y);
        self.skip(36.0);
    }

    fn line(&mut self, from: f32, to: f32, y: f32) {
        let ends = vec![((from, y), (to, y))];
        self.page.marks.push(Mark::Lines { ends, width: 0.75, grey: BLACK });
    }

    pub fn heading(&mut self, text: &str) {
        self.need(8.0 * self.style.leading());
        self.display(text, 22.0);
        self.skip(self.style.leading());
    }

    pub fn paragraph(&mut self, text: &str) {
        self.entry("", 0.0, text);
    }

    /// A paragraph in which each sentence starts a line.
    pub fn lines(&mut self, sentences: &[String]) {
        let style = self.style;
        for line in style.wrap_all(sentences, self.rest.width) {
            let baseline = self.next_line(style);
            self.page.text(line, (self.rest.left, baseline), Anchor::Start, style);
        }
        self.skip(0.4 * style.leading());
    }

    /// A paragraph that stays on one page if it can, indented by so many times its type's size. Its
    /// `lead` stands in the indent, in bold. Tells on which of the pages it starts.
    pub fn entry(&mut self, lead: &str, indent: f32, text: &str) -> usize {
        let (style, indent) = (self.style, indent * self.style.size);
        let lines = style.fill(text, self.rest.width - indent);
        self.need(lines.len() as f32 * style.leading());
        let start_page = self.full_pages.len();
        for (index, line) in lines.into_iter().enumerate() {
            let baseline = self.next_line(style);
            let start = self.rest.left + indent;
            if index == 0 && !lead.is_empty() {
                let at = (start - 0.7 * style.size, baseline);
                self.page.text(lead, at, Anchor::End, Type::bold(style.size));
            }
            self.page.text(line, (start, baseline), Anchor::Start, style);
        }
        self.skip(0.4 * style.leading());
        start_page
    }

    /// A term of our own in bold, over a paragraph.
    pub fn definition(&mut self, term: &str, text: &str) {
        let bold = Type::bold(self.style.size);
        let lines = self.style.fill(text, self.rest.width).len() + 1;
        self.need(lines as f32 * bold.leading());
        let baseline = self.next_line(bold);
        self.page.text(term, (self.rest.left, baseline), Anchor::Start, bold);
        self.paragraph(text);
        self.skip(0.3 * bold.leading());
    }

    /// A line of the contents.
    pub fn pointer(&mut self, name: &str, page: usize) {
        let style = self.legibility.plain(12.0);
        let (number_width, dot) = (3.0 * style.size, style.width(" ."));
        let lines = style.fill(name, self.rest.width - number_width);
        self.need(lines.len() as f32 * style.leading());
        let (mut baseline, mut used) = (0.0, 0.0);
        for line in lines {
            (baseline, used) = (self.next_line(style), style.width(&line));
            self.page.text(line, (self.rest.left, baseline), Anchor::Start, style);
        }
        let dots = " .".repeat(((self.rest.width - number_width - used) / dot) as usize);
        self.page.text(dots, (self.rest.right() - number_width, baseline), Anchor::End, style);
        self.page.text(page, (self.rest.right(), baseline), Anchor::End, style);
        self.skip(0.6 * style.leading());
    }

    /// Lines to write a name and a date on.
    pub fn name_and_date(&mut self) {
        self.skip(0.5 * self.style.size);
        let (style, baseline) = (self.style, self.next_line(self.style));
        let Area { left, width, .. } = self.rest;
        for (label, from, to) in [("Name", 0.0, 0.58), ("Date", 0.62, 0.998)] {
            self.page.text(label, (left + from * width, baseline), Anchor::Start, style);
            let start = left + from * width + style.width(label) + 6.0;
            self.line(start, left + to * width, baseline + 2.0);
        }
        self.skip(style.size);
    }

    /// A row of the shapes that stand for a layout's digits, each over its name.
    pub fn key_of_shapes(&mut self, layout: &Layout) {
        let names = Picture::SHAPE_NAMES.iter().take(layout.size());
        let (style, count) = (self.legibility.plain(11.0), names.len() as f32);
        let cell = (4.3 * style.size).min(self.rest.width / count);
        self.need(cell + style.leading());
        let (left, side) = (self.rest.middle() - cell * count / 2.0, cell * count);
        let frame = Frame { corner: (left, self.rest.top - 0.1 * cell), side };
        grid::draw(&mut self.page, frame, &Picture::key_of_shapes(layout), self.legibility);
        self.skip(0.8 * cell);
        let baseline = self.next_line(style);
        for (index, name) in names.enumerate() {
            let middle = left + (index as f32 + 0.5) * cell;
            self.page.text(name, (middle, baseline), Anchor::Middle, style);
        }
        self.skip(0.4 * style.leading());
    }

    /// A grid under a caption, on the next page if it would be too small to read on this one.
    pub fn figure(&mut self, caption: &str, picture: &Picture) {
        let cells = grid::side_with(picture, self.legibility.least_cell.min(24.0));
        let least = cells.max(grid::side_for_clues(picture, self.legibility)).min(self.rest.width);
        let lines = self.style.fill(caption, self.rest.width).len() as f32;
        self.skip(self.style.leading());
        self.need(least + (lines + 1.0) * self.style.leading());
        self.paragraph(caption);
        self.skip(0.3 * self.style.leading());
        let usual = grid::side_with(picture, 36.0).max(least);
        let side = usual.min(self.rest.width).min(self.rest.height);
        let frame = Frame { corner: (self.rest.middle() - side / 2.0, self.rest.top), side };
        grid::draw(&mut self.page, frame, picture, self.legibility);
        self.skip(side + self.style.leading());
    }
}
