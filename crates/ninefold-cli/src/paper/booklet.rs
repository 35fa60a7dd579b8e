//! Where puzzles, captions and solutions go on the pages.

use anyhow::Result;
use clap::ValueEnum;
use ninefold::internal::{Variant, capital};

use super::drawing::{Anchor, Drawing, Heading, MILLIMETRE, SOFT, Type};
use super::grid::{self, Frame};
use super::note::Note;
use super::{Printed, pdf};

/// Nothing is drawn nearer to the paper's edge, since home printers cannot reach all of it.
const MARGIN: f32 = 15.0 * MILLIMETRE;
const FOOTER: f32 = 18.0;
const SOLUTIONS: Arrangement = Arrangement { columns: 3, rows: 4, caption: 9.5, gap: 14.0 };
/// Above this side, a grid needs a page, and its solution a quarter of one.
const LARGE: usize = 12;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * MILLIMETRE, 297.0 * MILLIMETRE),
            Self::Letter => (8.5 * 72.0, 11.0 * 72.0),
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

impl PerPage {
    /// As many as leave room for pencil marks; fewer puzzles than that may as well fill the page.
    fn suiting(puzzles: usize, size: usize) -> Self {
        match puzzles {
            _ if puzzles == 1 || size > LARGE => Self::One,
            _ if puzzles == 2 || size > 9 => Self::Two,
            _ => Self::Four,
        }
    }

    fn arrangement(self) -> Arrangement {
        let (columns, rows, caption, gap) = match self {
            Self::One => (1, 1, 15.0, 0.0),
            Self::Two => (1, 2, 13.0, 22.0),
            Self::Four => (2, 2, 12.0, 24.0),
            Self::Six => (2, 3, 11.0, 16.0),
        };
        Arrangement { columns, rows, caption, gap }
    }
}

#[derive(Clone, Copy, Debug)]
struct Arrangement {
    columns: usize,
    rows: usize,
    /// The size of the type above each grid.
    caption: f32,
    /// The least space between two puzzles.
    gap: f32,
}

impl Arrangement {
    fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The room for a caption.
    fn above(self) -> f32 {
        self.caption * 1.5
    }

    fn note(self) -> Type {
        Type::regular(self.caption * 0.68, SOFT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Section {
    Puzzles,
    Solutions,
}

#[derive(Clone, Debug)]
pub struct Booklet {
    pub paper: Paper,
    /// None suits each page to its puzzles.
    pub per_page: Option<PerPage>,
    pub title: Option<String>,
    pub has_solutions: bool,
}

impl Booklet {
    pub fn to_pdf(&self, puzzles: &[Printed]) -> Result<Vec<u8>> {
        let mut file = pdf::File::new(self.paper.size(), self.title.as_deref());
        let sections = [Some(Section::Puzzles), self.has_solutions.then_some(Section::Solutions)];
        for section in sections.into_iter().flatten() {
            if self.has_solutions {
                file.bookmark(if section == Section::Puzzles { "Puzzles" } else { "Solutions" });
            }
            self.add_section(&mut file, section, puzzles)?;
        }
        file.finish()
    }

    fn add_section(
        &self,
        file: &mut pdf::File,
        section: Section,
        puzzles: &[Printed],
    ) -> Result<()> {
        let heading = self.heading(section);
        let suiting = |printed: &Printed| self.arrangement(section, puzzles.len(), printed.size());
        let rules = |printed: &Printed| match section {
            Section::Puzzles => printed.rules(),
            Section::Solutions => Vec::new(),
        };
        // Grids keep one size from page to page, unless long rules need the room.
        let has_notes = puzzles.iter().any(|printed| !rules(printed).is_empty());
        let mut placed = (1..).zip(puzzles).peekable();
        while let Some(usual) = placed.peek().map(|(_, first)| suiting(first)) {
            let least = if has_notes { 2.3 * usual.note().leading() } else { 0.0 };
            let slot = self.slot(usual, &heading);
            let fitting = std::iter::from_fn(|| {
                let &(number, printed) = placed.peek()?;
                let note = Note::fit(&rules(printed), usual.note(), slot)
                    .filter(|_| suiting(printed).count() >= usual.count())?;
                placed.next().map(|_| (number, printed, Some(note)))
            });
            let mut on_page = Vec::from_iter(fitting.take(usual.count()));
            let mut arrangement = usual;
            // A puzzle whose rules would crowd its grid out has a page to itself.
            if let Some((number, printed)) = placed.next_if(|_| on_page.is_empty()) {
                arrangement = PerPage::One.arrangement();
                let slot = self.slot(arrangement, &heading);
                on_page.push((
                    number,
                    printed,
                    Note::squeeze(&rules(printed), arrangement.note(), slot),
                ));
            }
            let notes = on_page.iter().filter_map(|(.., note)| note.as_ref());
            let frames =
                self.frames(arrangement, &heading, notes.map(Note::height).fold(least, f32::max));
            let mut page = self.blank_page(&heading, file.pages() + 1);
            for ((number, printed, note), frame) in on_page.into_iter().zip(frames) {
                draw_caption(&mut page, frame, arrangement.caption, number, printed);
                grid::draw(&mut page, frame, &printed.picture(section == Section::Solutions));
                note.iter().for_each(|note| note.draw(&mut page, frame));
            }
            file.add_page(&page)?;
        }
        Ok(())
    }

    fn arrangement(&self, section: Section, puzzles: usize, size: usize) -> Arrangement {
        match section {
            Section::Puzzles => {
                self.per_page.unwrap_or(PerPage::suiting(puzzles, size)).arrangement()
            }
            Section::Solutions if size > LARGE => PerPage::Four.arrangement(),
            Section::Solutions => SOLUTIONS,
        }
    }

    fn heading(&self, section: Section) -> Heading {
        let text = match (section, &self.title) {
            (Section::Puzzles, title) => title.clone().unwrap_or_default(),
            (Section::Solutions, Some(title)) => format!("{title} · Solutions"),
            (Section::Solutions, None) => "Solutions".to_owned(),
        };
        Heading::fit(&text, self.paper.size().0 - 2.0 * MARGIN, 20.0)
    }

    fn blank_page(&self, heading: &Heading, number: usize) -> Drawing {
        let (mut page, (width, height)) = (Drawing::default(), self.paper.size());
        page.paragraph(&heading.lines, (width / 2.0, MARGIN), heading.style);
        page.text(number, (width / 2.0, height - MARGIN), Anchor::Middle, Type::regular(9.0, SOFT));
        page
    }

    /// The width and height that each puzzle has for its grid and its rules.
    fn slot(&self, arrangement: Arrangement, heading: &Heading) -> (f32, f32) {
        let Arrangement { columns, rows, gap, .. } = arrangement;
        let (width, height) = self.paper.size();
        let share = |length: f32, count: usize| (length + gap) / count as f32 - gap;
        let height = share(height - MARGIN - FOOTER - top_under(heading), rows);
        (share(width - 2.0 * MARGIN, columns), height - arrangement.above())
    }

    /// The places of a page's grids in reading order, as large as they can be and evenly spread,
    /// with so much room `below` each.
    fn frames(&self, arrangement: Arrangement, heading: &Heading, below: f32) -> Vec<Frame> {
        let Arrangement { columns, rows, gap, .. } = arrangement;
        let (top, above) = (top_under(heading), arrangement.above());
        let (slot_width, slot_height) = self.slot(arrangement, heading);
        let side = slot_width.min(slot_height - below);
        // Spare room goes around the grids, which keeps them together in the middle of the page.
        let spare_width = (slot_width - side) * columns as f32 / (columns + 1) as f32;
        let spare_height = (slot_height - below - side) * rows as f32 / (rows + 1) as f32;
        let frame = |index: usize| {
            let (row, column) = ((index / columns) as f32, (index % columns) as f32);
            let x = match below > 0.0 {
                // Rules may be as wide as the slot.
                true => MARGIN + column * (slot_width + gap) + (slot_width - side) / 2.0,
                false => MARGIN + spare_width + column * (side + gap + spare_width),
            };
            let y = top + spare_height + row * (above + side + below + gap + spare_height);
            Frame { corner: (x, y + above), side }
        };
        (0..columns * rows).map(frame).collect()
    }
}

fn top_under(heading: &Heading) -> f32 {
    MARGIN + heading.height() + if heading.lines.is_empty() { 0.0 } else { 10.0 }
}

/// The number and title on the left, and the rules and level on the right.
fn draw_caption(page: &mut Drawing, frame: Frame, size: f32, number: usize, printed: &Printed) {
    let Frame { corner: (left, top), side } = frame;
    let (baseline, space) = (top - size * 0.5, size * 0.6);
    let (bold, plain) = (Type::bold(size), Type::regular(size * 0.82, SOFT));

    let variant = Variant::of(printed.puzzle.layout());
    let indent = bold.width(&number.to_string()) + space;
    let most = (side - indent) * if printed.title.is_some() { 0.6 } else { 1.0 };
    // A long list of rules gives way to the title, as they are all stated below.
    let label = match printed.level {
        Some(level) if plain.width(&variant.with_level(level)) > most => capital(level.name()),
        Some(level) => variant.with_level(level),
        None => plain.shorten(&capital(&variant.to_string()), most),
    };
    let room = side - indent - space - plain.width(&label);

    page.text(number, (left, baseline), Anchor::Start, bold);
    if let Some(title) = printed.title.as_ref().filter(|_| room > 2.0 * size) {
        let style = Type::regular(plain.size, bold.grey);
        page.text(style.shorten(title, room), (left + indent, baseline), Anchor::Start, style);
    }
    page.text(label, (left + side, baseline), Anchor::End, plain);
}
