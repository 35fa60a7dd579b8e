//! Drawings as the pages of a PDF.

use anyhow::Result;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, TextStr};

use super::Paper;
use super::drawing::{Drawing, Grey, Mark, Outline, Point};
use super::typesetter::{Typesetter, deflate};

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);

pub struct File {
    pdf: Pdf,
    next: Ref,
    paper: Paper,
    pages: Vec<Ref>,
    /// Each with the index of its page.
    bookmarks: Vec<(String, usize)>,
    typesetter: Typesetter,
    smallest_type: f32,
}

impl File {
    pub fn new(paper: Paper) -> Self {
        let mut pdf = Pdf::new();
        // The version that printers' PDF/X-1a is built on. It has no transparency.
        pdf.set_version(1, 3);
        Self {
            pdf,
            next: PAGES.next(),
            paper,
            pages: Vec::new(),
            bookmarks: Vec::new(),
            typesetter: Typesetter::default(),
            smallest_type: f32::INFINITY,
        }
    }

    /// Sets the properties that a viewer shows.
    pub fn describe(&mut self, title: &str, author: Option<&str>) {
        let mut properties = self.pdf.document_info(self.next.bump());
        properties.title(TextStr(title)).creator(TextStr("Ninefold"));
        if let Some(author) = author {
            properties.author(TextStr(author));
        }
    }

    pub fn smallest_type(&self) -> f32 {
        self.smallest_type
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Lists the next page in the viewer's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        self.bookmarks.push((name.to_owned(), self.pages.len()));
    }

    pub fn add_page(&mut self, drawing: &Drawing) -> Result<()> {
        let mut content = Content::new();
        // A drawing measures downwards.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.paper.height]);
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        drawing.marks.iter().for_each(|mark| self.paint(&mut content, mark));
        let (page, stream) = (self.next.bump(), self.next.bump());
        self.pdf.stream(stream, &deflate(&content.finish())?).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, self.paper.width, self.paper.height);
        self.pdf.page(page).parent(PAGES).media_box(paper).trim_box(paper).contents(stream);
        self.pages.push(page);
        Ok(())
    }

    fn paint(&mut self, content: &mut Content, mark: &Mark) {
        let level = |grey: Grey| f32::from(grey) / 255.0;
        let rule = |content: &mut Content, ends: &[(Point, Point)], width: f32, grey: Grey| {
            content.set_stroke_gray(level(grey)).set_line_width(width);
            for (from, to) in ends {
                content.move_to(from.0, from.1).line_to(to.0, to.1);
            }
            content.stroke();
        };
        match mark {
            Mark::Squares { corners, side, grey } => {
                content.set_fill_gray(level(*grey));
                for &(x, y) in corners {
                    content.rect(x, y, *side, *side);
                }
                content.fill_nonzero();
            }
            Mark::Lines { ends, width, grey } => rule(content, ends, *width, *grey),
            Mark::Dashes { ends, width, grey, dash } => {
                content.save_state().set_line_cap(LineCapStyle::ButtCap);
                rule(content.set_dash_pattern([*dash], 0.0), ends, *width, *grey);
                content.restore_state();
            }
            Mark::Figure { outline, fill, pen } => {
                content.save_state().set_line_cap(LineCapStyle::RoundCap);
                content.set_line_join(LineJoinStyle::RoundJoin);
                if let Some(grey) = *fill {
                    trace(content.set_fill_gray(level(grey)), outline).fill_nonzero();
                }
                if let Some((width, grey)) = *pen {
                    trace(content.set_stroke_gray(level(grey)).set_line_width(width), outline)
                        .stroke();
                }
                content.restore_state();
            }
            Mark::Turned { mark, about: (x, y), degrees } => {
                let (sin, cos) = degrees.to_radians().sin_cos();
                let shift = (x - x * cos + y * sin, y - x * sin - y * cos);
                self.paint(
                    content.save_state().transform([cos, sin, -sin, cos, shift.0, shift.1]),
                    mark,
                );
                content.restore_state();
            }
            Mark::Text { text, at, anchor, style } => {
                self.smallest_type = self.smallest_type.min(style.size);
                content.set_fill_gray(level(style.grey));
                self.typesetter.set(content, text, *at, *anchor, *style);
            }
        }
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        let fonts = self.typesetter.embed(&mut self.pdf, &mut self.next)?;
        let mut pages = self.pdf.pages(PAGES);
        pages.kids(self.pages.iter().copied()).count(self.pages.len().try_into()?);
        pages.resources().fonts().pairs(fonts);
        pages.finish();

        let (outline, bookmarks) = (self.next.bump(), self.bookmarks.iter());
        let bookmarks = bookmarks
            .filter_map(|(name, page)| Some((self.next.bump(), name, *self.pages.get(*page)?)));
        let bookmarks: Vec<_> = bookmarks.collect();
        for (place, &(id, name, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(id);
            item.parent(outline).title(TextStr(name)).dest().page(page).fit();
            if let Some(before) = bookmarks[..place].last() {
                item.prev(before.0);
            }
            if let Some(after) = bookmarks.get(place + 1) {
                item.next(after.0);
            }
        }
        if let Some((first, last)) = bookmarks.first().zip(bookmarks.last()) {
            let count = bookmarks.len().try_into()?;
            self.pdf.outline(outline).first(first.0).last(last.0).count(count);
            self.pdf.catalog(CATALOG).pages(PAGES).outlines(outline);
        } else {
            self.pdf.catalog(CATALOG).pages(PAGES);
        }
        Ok(self.pdf.finish())
    }
}

fn trace<'a>(content: &'a mut Content, outline: &Outline) -> &'a mut Content {
    /// How far a cubic curve's handles reach for a quarter of a circle.
    const HANDLE: f32 = 0.5523;
    match *outline {
        Outline::Circle((x, y), radius) => {
            content.move_to(x + radius, y);
            for (a, b) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let (first, second) =
                    ((a - b * HANDLE, b + a * HANDLE), (a * HANDLE - b, b * HANDLE + a));
                content.cubic_to(
                    x + first.0,
                    y + first.1,
                    x + second.0,
                    y + second.1,
                    x - b,
                    y + a,
                );
            }
        }
        Outline::Closed(ref points) | Outline::Open(ref points) => {
            for (place, &(x, y)) in points.iter().enumerate() {
                if place == 0 {
                    content.move_to(x, y)
                } else {
                    content.line_to(x, y)
                };
            }
        }
    }
    if matches!(outline, Outline::Open(_)) { content } else { content.close_path() }
}
