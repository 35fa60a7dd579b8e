//! Drawings as the pages of a PDF. Only the glyphs in use are embedded.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow};
use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use super::drawing::{Anchor, Drawing, Grey, Mark, Type};
use super::font::{Font, Shaped, Weight};

pub struct File {
    document: Document,
    size: (f32, f32),
    pages: usize,
    outline: Option<Outline>,
    typesetter: Typesetter,
}

impl File {
    pub fn new(size: (f32, f32), title: Option<&str>) -> Self {
        let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
        let mut document = Document::new_with(settings);
        let title = title.unwrap_or("Sudoku").to_owned();
        document.set_metadata(Metadata::new().title(title).creator("Ninefold".to_owned()));
        Self { document, size, pages: 0, outline: None, typesetter: Typesetter::default() }
    }

    pub fn pages(&self) -> usize {
        self.pages
    }

    /// Lists the next page in the viewer's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        let place = XyzDestination::new(self.pages, Point::from_xy(0.0, 0.0));
        self.outline.get_or_insert_default().push_child(OutlineNode::new(name.to_owned(), place));
    }

    pub fn add_page(&mut self, drawing: &Drawing) -> Result<()> {
        let settings = PageSettings::from_wh(self.size.0, self.size.1).context("empty page")?;
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        for mark in &drawing.marks {
            draw(&mut surface, &mut self.typesetter, mark)?;
        }
        self.pages += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        if let Some(outline) = self.outline {
            self.document.set_outline(outline);
        }
        self.document.finish().map_err(|error| anyhow!("the PDF cannot be made: {error:?}"))
    }
}

fn draw(surface: &mut Surface<'_>, typesetter: &mut Typesetter, mark: &Mark) -> Result<()> {
    let mut path = PathBuilder::new();
    match mark {
        Mark::Text { text, at, anchor, style } => {
            return typesetter.set(surface, text, *at, *anchor, *style);
        }
        Mark::Squares { corners, side, grey } => {
            let squares = corners.iter().filter_map(|&(x, y)| Rect::from_xywh(x, y, *side, *side));
            squares.for_each(|square| path.push_rect(square));
            fill_with(surface, *grey);
        }
        Mark::Lines { ends, width, grey } => {
            for (from, to) in ends {
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
            }
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint: luma::Color::new(*grey).into(),
                width: *width,
                line_cap: LineCap::Square,
                ..Stroke::default()
            }));
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
    Ok(())
}

fn fill_with(surface: &mut Surface<'_>, grey: Grey) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }));
}

/// Remembers what it has shaped, since nearly all of the text is the same nine digits.
#[derive(Default)]
struct Typesetter {
    fonts: HashMap<Weight, Option<krilla::text::Font>>,
    shaped: HashMap<(Weight, String), Shaped>,
}

impl Typesetter {
    fn set(
        &mut self,
        surface: &mut Surface<'_>,
        text: &str,
        (x, y): (f32, f32),
        anchor: Anchor,
        Type { weight, size, grey }: Type,
    ) -> Result<()> {
        let font = Font::of(weight);
        let embedded = self
            .fonts
            .entry(weight)
            .or_insert_with(|| krilla::text::Font::new(font.file.into(), 0));
        let embedded = embedded.clone().context("the built-in font cannot be embedded")?;
        let shaped =
            self.shaped.entry((weight, text.to_owned())).or_insert_with(|| font.shape(text));
        let start = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - shaped.width * size / 2.0,
            Anchor::End => x - shaped.width * size,
        };
        fill_with(surface, grey);
        surface.draw_glyphs(Point::from_xy(start, y), &shaped.glyphs, embedded, text, size, false);
        Ok(())
    }
}
