//! Shapes and text in points, measured from the top left corner.

use super::font::{Font, Weight};
use super::legibility::Legibility;

pub const INCH: f32 = 72.0;
pub const MILLIMETRE: f32 = INCH / 25.4;

/// A shade of grey, from 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
pub const SOFT: Grey = 80;
pub const WHITE: Grey = 255;

pub type Point = (f32, f32);

/// A part of a page.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    /// Half way across.
    pub fn middle(self) -> f32 {
        self.left + self.width / 2.0
    }

    /// Without so much of its top.
    pub fn below(self, height: f32) -> Self {
        Self { top: self.top + height, height: self.height - height, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub weight: Weight,
    pub size: f32,
    pub grey: Grey,
}

#[derive(Clone, Debug)]
pub enum Outline {
    /// A centre and a radius.
    Circle(Point, f32),
    Closed(Vec<Point>),
    Open(Vec<Point>),
}

#[derive(Clone, Debug)]
pub enum Mark {
    /// Filled squares of one size, by their top left corners.
    Squares { corners: Vec<Point>, side: f32, grey: Grey },
    /// Straight lines with square ends, so that they meet in sharp corners.
    Lines { ends: Vec<(Point, Point)>, width: f32, grey: Grey },
    /// Straight lines in dashes of this length.
    Dashes { ends: Vec<(Point, Point)>, width: f32, grey: Grey, dash: f32 },
    /// A figure with round bends, filled or traced with a pen of some width.
    Figure { outline: Outline, fill: Option<Grey>, pen: Option<(f32, Grey)> },
    /// Another mark, turned clockwise about a point.
    Turned { mark: Box<Mark>, about: Point, degrees: f32 },
    /// One line of text, with `at` on its baseline.
    Text { text: String, at: Point, anchor: Anchor, style: Type },
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// From the back to the front.
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn text(&mut self, text: impl ToString, at: Point, anchor: Anchor, style: Type) {
        self.marks.push(Mark::Text { text: text.to_string(), at, anchor, style });
    }

    /// Centres `lines` under `top`.
    pub fn paragraph(&mut self, lines: &[String], (middle, top): Point, style: Type) {
        for (index, line) in lines.iter().enumerate() {
            let baseline = top + style.size + index as f32 * style.leading();
            self.text(line, (middle, baseline), Anchor::Middle, style);
        }
    }
}

impl Type {
    pub const fn regular(size: f32, grey: Grey) -> Self {
        Self { weight: Weight::Regular, size, grey }
    }

    pub const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, size, grey: BLACK }
    }

    /// The distance from one baseline to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.35
    }

    pub fn width(self, text: &str) -> f32 {
        Font::of(self.weight).shape(text).width * self.size
    }

    /// The longest start of `text` that fits `width`, but at least one character.
    fn fitting(self, text: &str, width: f32) -> usize {
        // No page is wide enough for more characters.
        let ends = text.char_indices().take(600).map(|(at, symbol)| at + symbol.len_utf8());
        let ends: Vec<usize> = ends.collect();
        let count = ends.partition_point(|&end| self.width(&text[..end]) <= width);
        ends.get(count.saturating_sub(1)).copied().unwrap_or(0)
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn shorten(self, text: &str, width: f32) -> String {
        if self.fitting(text, width) == text.len() {
            return text.to_owned();
        }
        format!("{}…", text[..self.fitting(text, width - self.width("…"))].trim_end())
    }

    /// `text` in the fewest lines that fit `width`, and those about equally long.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let fewest = self.fill(text, width);
        if fewest.len() < 2 {
            return fewest;
        }
        let even = self.width(text) / fewest.len() as f32;
        let widths = (1..8).map(|step| even + (width - even) * step as f32 / 8.0);
        let is_as_good =
            |lines: &Vec<String>| lines.len() == fewest.len() && lines.join(" ") == text;
        widths.map(|width| self.fill(text, width)).find(is_as_good).unwrap_or(fewest)
    }

    /// Each paragraph on lines of its own.
    pub fn wrap_all(self, paragraphs: &[String], width: f32) -> Vec<String> {
        paragraphs.iter().flat_map(|text| self.wrap(text, width)).collect()
    }

    /// Fills line after line, breaking between words where it can.
    pub fn fill(self, mut text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let most = self.fitting(text, width);
            let ends_a_word = most == text.len() || text[most..].starts_with(' ');
            let end = if ends_a_word { most } else { text[..most].rfind(' ').unwrap_or(most) };
            lines.push(text[..end].to_owned());
            text = text[end..].trim_start();
        }
        lines
    }
}

/// A title, set as large as it fits on one line, or else on several.
#[derive(Clone, Debug)]
pub struct Heading {
    pub lines: Vec<String>,
    pub style: Type,
}

impl Heading {
    pub fn fit(text: &str, width: f32, largest: f32, legibility: Legibility) -> Self {
        let filling = 0.99 * width / Type::regular(1.0, BLACK).width(text).max(1.0);
        let style = legibility.plain(filling.clamp(0.65 * largest, largest));
        Self { lines: style.wrap(text, width), style }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.leading()
    }
}
