//! Facing pages: their margins and running heads, and what the printing services accept.

use std::ops::RangeInclusive;

use crate::paper::Paper;
use crate::paper::drawing::{Anchor, Area, Drawing, INCH, MILLIMETRE, Type};
use crate::paper::legibility::Legibility;

/// IngramSpark and Lulu ask for half an inch. The rest is for accents and the ends of lines.
const OUTER_MARGIN: f32 = 14.0 * MILLIMETRE;
/// How far a letter such as j may reach beyond the start of its line.
const OVERHANG: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    paper: Paper,
    gutter: f32,
    head: Type,
}

/// Pages count from 1, which is a right-hand page.
pub fn is_right_hand(page: usize) -> bool {
    !page.is_multiple_of(2)
}

impl Binding {
    /// For a book of so many pages. The gutter is at least Lulu's, which is wider than KDP's.
    pub fn new(paper: Paper, pages: usize, legibility: Legibility) -> Self {
        let inches = match pages {
            ..=150 => 0.75,
            151..400 => 1.0,
            400..=600 => 1.125,
            _ => 1.25,
        };
        Self { paper, gutter: inches * INCH + OVERHANG, head: legibility.plain(9.0) }
    }

    fn within_margins(self, page: usize) -> Area {
        let left = if is_right_hand(page) { self.gutter } else { OUTER_MARGIN };
        let width = self.paper.width - self.gutter - OUTER_MARGIN;
        Area { left, width, ..self.paper.within(OUTER_MARGIN) }
    }

    /// The part of a page under its running head.
    pub fn body(self, page: usize) -> Area {
        self.within_margins(page).below(self.head.size + 18.0)
    }

    /// The page's number at the outer edge, and some words beside it.
    pub fn draw_head(self, drawing: &mut Drawing, page: usize, words: Option<&str>) {
        let (area, style) = (self.within_margins(page), self.head);
        let indent = style.width(&page.to_string()) + 1.5 * style.size;
        let (edge, inner, anchor) = match is_right_hand(page) {
            true => (area.right(), area.right() - indent, Anchor::End),
            false => (area.left, area.left + indent, Anchor::Start),
        };
        let baseline = area.top + style.size;
        drawing.text(page, (edge, baseline), anchor, style);
        if let Some(words) = words {
            let words = style.shorten(words, area.width - indent);
            drawing.text(words, (inner, baseline), anchor, style);
        }
    }
}

/// Why a service would refuse a black-and-white paperback of this size and length.
pub fn objections(paper: Paper, pages: usize) -> Vec<String> {
    let hundredths = |length: f32| (100.0 * length / INCH).round() as usize;
    let (width, height) = (hundredths(paper.width), hundredths(paper.height));
    let most_at_kdp = match width {
        ..=812 => 828,
        813..=825 => 800,
        826..=827 => 780,
        _ => 590,
    };
    let outside = |(service, range): (&str, RangeInclusive<usize>)| {
        let (least, most) = (range.start(), range.end());
        (!range.contains(&pages))
            .then(|| format!("the book has {pages} pages, and {service} binds {least} to {most}"))
    };
    let ranges = [("Amazon KDP", 24..=most_at_kdp), ("Lulu", 32..=800)];
    let mut objections = Vec::from_iter(ranges.into_iter().filter_map(outside));
    if !(400..=850).contains(&width) || !(600..=1169).contains(&height) {
        objections.push("Amazon KDP's pages are 4 to 8.5 in wide and 6 to 11.69 in high".into());
    }
    objections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gutter_grows_with_the_book_and_changes_sides() {
        for (pages, inches) in [(150, 0.75), (152, 1.0), (400, 1.125), (602, 1.25)] {
            let binding = Binding::new(Paper::TRADE, pages, Legibility::PRESS);
            let inner = [binding.body(1).left, Paper::TRADE.width - binding.body(2).right()];
            assert_eq!(inner.map(f32::round), [inches * INCH + OVERHANG; 2]);
        }
    }

    #[test]
    fn each_service_has_its_limits() {
        let count = |paper: &str, pages| objections(paper.parse().unwrap(), pages).len();
        assert_eq!(
            [22, 24, 32, 800, 828, 830].map(|pages| count("6x9", pages)),
            [2, 1, 0, 0, 1, 2]
        );
        assert_eq!([count("a4", 780), count("letter", 592), count("9x12", 100)], [0, 1, 1]);
    }
}
