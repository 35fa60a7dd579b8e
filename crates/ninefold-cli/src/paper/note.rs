//! The rules in words, under a grid.

use super::drawing::{Drawing, Type};
use super::grid::Frame;

/// The share of a puzzle's height that its rules may take.
const MOST_OF_SLOT: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Note {
    lines: Vec<String>,
    style: Type,
}

impl Note {
    /// Its paragraphs each on their own lines, or else run together. None if even then they leave
    /// too little of the slot for the grid.
    pub fn fit(paragraphs: &[String], style: Type, (width, height): (f32, f32)) -> Option<Self> {
        let set = |paragraphs: &[String], share: f32| {
            let note = Self { lines: style.wrap_all(paragraphs, width.min(1.2 * height)), style };
            (note.height() <= share * height).then_some(note)
        };
        set(paragraphs, MOST_OF_SLOT / 2.0).or_else(|| set(&[paragraphs.join(" ")], MOST_OF_SLOT))
    }

    /// As [`Note::fit`], in type as small as that takes.
    pub fn squeeze(paragraphs: &[String], style: Type, slot: (f32, f32)) -> Option<Self> {
        let sizes = std::iter::successors(Some(style.size), |size| Some(size * 0.9));
        sizes.take(20).find_map(|size| Self::fit(paragraphs, Type { size, ..style }, slot))
    }

    pub fn height(&self) -> f32 {
        match self.lines.len() {
            0 => 0.0,
            lines => (lines as f32 + 0.3) * self.style.leading(),
        }
    }

    pub fn draw(&self, page: &mut Drawing, Frame { corner: (left, top), side }: Frame) {
        let place = (left + side / 2.0, top + side + self.style.size * 0.4);
        page.paragraph(&self.lines, place, self.style);
    }
}
