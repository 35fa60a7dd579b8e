//! The interior of a paperback, ready for a print-on-demand service.

mod binding;
mod draft;
mod parts;
mod rules;

use anyhow::{Result, bail};

use self::draft::{Draft, Index, Page};
use self::parts::Manuscript;
use super::drawing::Drawing;
use super::legibility::Legibility;
use super::{Design, Pdf, Printed, pdf};

/// Three or four do: a page's number can lengthen a line, and a longer book needs a wider gutter.
const MOST_DRAFTS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    pub design: &'a Design,
    pub author: Option<&'a str>,
    /// Whether the file has bookmarks, and its title and author as properties.
    pub has_bookmarks: bool,
}

impl Book<'_> {
    pub fn print(self, puzzles: &[Printed]) -> Result<Pdf> {
        let legibility = self.design.legibility_or(Legibility::PRESS);
        let Draft { pages, index, binding, .. } = self.settle(puzzles, legibility)?;
        let mut file = pdf::File::new(self.design.paper);
        if self.has_bookmarks {
            file.describe(self.design.title(), self.author);
        }
        let (mut parts, mut part) = (index.parts.iter().peekable(), "");
        for (number, page) in (1..).zip(pages) {
            let opened = parts.next_if(|&&(_, start)| start == number);
            if let Some((name, _)) = opened {
                part = name;
                if self.has_bookmarks {
                    file.bookmark(name);
                }
            }
            // A part's first page has its name as a heading.
            let words = if binding::is_right_hand(number) { part } else { self.design.title() };
            let mut drawing = Drawing::default();
            if !matches!(page, Page::Display(_)) {
                binding.draw_head(&mut drawing, number, opened.is_none().then_some(words));
            }
            match page {
                Page::Display(text) | Page::Text(text) => drawing.marks.extend(text.marks),
                Page::Grids(grids) => grids.draw(&mut drawing, binding.body(number)),
            }
            file.add_page(&drawing)?;
        }
        let mut warnings = binding::objections(self.design.paper, file.pages());
        warnings.extend(legibility.shortfall(file.smallest_type()));
        Ok(Pdf { bytes: file.finish()?, warnings })
    }

    /// Lays the book out with the page numbers of its last draft, until they stay the same.
    fn settle(self, puzzles: &[Printed], legibility: Legibility) -> Result<Draft<'_>> {
        let manuscript = Manuscript::new(self, puzzles);
        let mut known = Index::default();
        for _ in 0..MOST_DRAFTS {
            let mut draft = Draft::new(self.design.paper, known.pages, legibility);
            manuscript.write(&mut draft, &known)?;
            if draft.index == known {
                return Ok(draft);
            }
            known = draft.index;
        }
        bail!("the page numbers do not settle; try another --per-page or --paper")
    }
}
