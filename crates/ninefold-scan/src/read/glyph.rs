//! A close look at a cell: the separate marks in it, and their colours.

use std::ops::Range;

use super::network::{Guess, PATCH};
use crate::Image;
use crate::blob::{Blob, Run, blobs};
use crate::geometry::{Point, mean, median, point, quantile};
use crate::image::{Colour, brightness, distance};
use crate::mesh::Mesh;
use crate::plane::Plane;

/// The height at which a small glyph is shown to the model, in pixels.
const SHOWN_HEIGHT: f32 = 16.0;
/// No note is lower than this share of a cell.
const LEAST_HEIGHT: f32 = 0.085;
const LEAST_CONTRAST: f32 = 20.0;

/// One connected mark.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// In cells, from the cell's top left corner.
    pub centre: Point,
    pub height: f32,
    /// The width of its strokes, in cells.
    pub weight: f32,
    pub ink: Colour,
    pub paper: Colour,
    /// How much ink each pixel around it has, from 0 to 1, without any other glyph's.
    cover: Plane,
}

impl Glyph {
    /// What the model makes of it, enlarged and alone.
    pub fn guess(&self) -> Guess {
        let middle = point(self.cover.width as f32, self.cover.height as f32) * 0.5;
        let step = (self.cover.height - 2 * RIM) as f32 / SHOWN_HEIGHT;
        let from_middle = |pixel: usize| (pixel as f32 + 0.5 - PATCH as f32) * step / 2.0;
        let shown = Plane::from_fn(2 * PATCH, 2 * PATCH, |x, y| {
            -self.cover.sample(middle + point(from_middle(x), from_middle(y)))
        });
        Guess::of(&shown.halved().values)
    }
}

/// The empty pixels around a glyph's cover.
const RIM: usize = 3;

/// A cell in colour.
pub struct CloseUp {
    side: usize,
    colours: Vec<Colour>,
    pub paper: Colour,
}

impl CloseUp {
    pub fn of(image: &Image, mesh: &Mesh, cell: usize) -> Self {
        let side = ((1.5 * mesh.pitch()) as usize).clamp(56, 112);
        let corner = point((cell % mesh.cols) as f32, (cell / mesh.cols) as f32);
        let colours = (0..side * side).map(|index| {
            let pixel = point((index % side) as f32 + 0.5, (index / side) as f32 + 0.5);
            image.colour(mesh.locate(corner + pixel * (side as f32).recip()))
        });
        let mut close_up = Self { side, colours: colours.collect(), paper: [0.0; 3] };
        let inner = side / 7..side - side / 7;
        close_up.paper = close_up.usual_colour(square(&inner, &inner).step_by(3));
        close_up
    }

    fn at(&self, (x, y): (usize, usize)) -> Colour {
        self.colours[y * self.side + x]
    }

    fn usual_colour(&self, pixels: impl Iterator<Item = (usize, usize)>) -> Colour {
        let colours = Vec::from_iter(pixels.map(|pixel| self.at(pixel)));
        [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])))
    }

    pub fn glyphs(&self) -> Vec<Glyph> {
        let (all, inner) = (0..self.side, self.side / 7..self.side - self.side / 7);
        let pixels = Vec::from_iter(square(&inner, &inner));
        let mut glyphs = Vec::new();
        let (ink, marks) = self.marks(square(&all, &all), &pixels, self.paper);
        for mark in marks {
            let is_line = mark.xs.start == 0
                || mark.ys.start == 0
                || mark.xs.end.max(mark.ys.end) == self.side
                || mark.xs.len().max(mark.ys.len()) * 10 > self.side * 9;
            let on_badge = self.on_badge(&mark);
            if on_badge.is_empty() && !is_line {
                glyphs.extend(
                    self.parted(&mark, &ink).map(|part| self.glyph(&part, &ink, self.paper)),
                );
            }
            glyphs.extend(on_badge);
        }
        glyphs
    }

    /// How much each pixel of an area differs from the paper, and the blobs of those that do so
    /// about as much as any of the `sample`.
    fn marks(
        &self,
        area: impl Iterator<Item = (usize, usize)>,
        sample: &[(usize, usize)],
        paper: Colour,
    ) -> (Plane, Vec<Blob>) {
        let mut ink = Plane::from_fn(self.side, self.side, |_, _| 0.0);
        area.for_each(|(x, y)| ink.values[y * self.side + x] = distance(self.at((x, y)), paper));
        let strongest = quantile(sample.iter().map(|&(x, y)| ink.at(x, y)), 0.998);
        let least = (0.4 * strongest).max(LEAST_CONTRAST);
        let mask = Vec::from_iter(ink.values.iter().map(|&ink| ink > least));
        let marks = blobs(&mask, self.side, (LEAST_HEIGHT * self.side as f32) as usize);
        (ink, marks)
    }

    /// The glyphs on a mark that is a patch of colour, as apps put behind a digit to stress it.
    fn on_badge(&self, mark: &Blob) -> Vec<Glyph> {
        let (width, height) = (mark.xs.len(), mark.ys.len());
        let filled = mark.rows().map(|row| row.xs.len()).sum::<usize>();
        if mark.area() * 100 < width * height * 55
            || filled * 100 < width * height * 88
            || 3 * width < height
        {
            return Vec::new();
        }
        let inner = mark.rows().skip(1).take(height - 2);
        let inner = inner.flat_map(|Run { y, xs }| (xs.start + 1..xs.end - 1).map(move |x| (x, y)));
        let (pixels, paper) = (Vec::from_iter(inner), self.usual_colour(mark.pixels()));
        let (ink, marks) = self.marks(pixels.iter().copied(), &pixels, paper);
        // The holes of a bold 8 or 6 are lower than a digit on a badge.
        let is_glyph = |inner: &&Blob| {
            let is_hole = inner.area() * 10 > inner.xs.len() * inner.ys.len() * 7;
            inner.xs.len() + 2 < width
                && inner.ys.len() + 2 < height
                && (!is_hole || 2 * inner.ys.len() > height)
        };
        marks.iter().filter(is_glyph).map(|inner| self.glyph(inner, &ink, paper)).collect()
    }

    /// Cuts notes that touch apart, where they have least ink.
    fn parted(&self, mark: &Blob, ink: &Plane) -> impl Iterator<Item = Blob> {
        let (width, height) = (mark.xs.len() as f32, mark.ys.len() as f32);
        let count = if width > 1.1 * height { (width / height / 0.72).round() as usize } else { 1 };
        let column = |x: &usize| mark.ys.clone().map(|y| ink.at(*x, y) as u32).sum::<u32>();
        let mut cuts = vec![mark.xs.start];
        cuts.extend((1..count).filter_map(|part| {
            let (even, slack) = (mark.xs.start + mark.xs.len() * part / count, mark.ys.len() / 5);
            (even - slack..=even + slack).min_by_key(column)
        }));
        cuts.push(mark.xs.end);
        (1..cuts.len()).filter_map(move |part| {
            let clipped = mark.runs.iter().map(|Run { y, xs }| Run {
                y: *y,
                xs: xs.start.max(cuts[part - 1])..xs.end.min(cuts[part]),
            });
            Blob::of(clipped.filter(|run| !run.xs.is_empty()))
        })
    }

    fn glyph(&self, mark: &Blob, ink: &Plane, paper: Colour) -> Glyph {
        let strong = quantile(mark.pixels().map(|(x, y)| ink.at(x, y)), 0.85);
        let core = mark.pixels().filter(|&(x, y)| ink.at(x, y) >= strong);
        let mut cover =
            Plane::from_fn(mark.xs.len() + 2 * RIM, mark.ys.len() + 2 * RIM, |_, _| 0.0);
        // Its faint edges belong to it too.
        let near = |at: usize| at.saturating_sub(1)..(at + 2).min(self.side);
        for (x, y) in mark.pixels().flat_map(|(x, y)| square(&near(x), &near(y))) {
            let index = (y + RIM - mark.ys.start) * cover.width + x + RIM - mark.xs.start;
            cover.values[index] = (ink.at(x, y) / strong).min(1.0);
        }
        let outline = mean(square(&(1..cover.width), &(1..cover.height)).map(|(x, y)| {
            point(cover.at(x, y) - cover.at(x - 1, y), cover.at(x, y) - cover.at(x, y - 1)).length()
        }));
        let (middle, side) =
            (|span: &Range<usize>| (span.start + span.end) as f32 / 2.0, self.side as f32);
        let _ = brightness;
        Glyph {
            centre: point(middle(&mark.xs), middle(&mark.ys)) * side.recip(),
            height: mark.ys.len() as f32 / side,
            weight: 2.0 * mean(cover.values.iter().copied()) / outline / side,
            ink: self.usual_colour(core),
            paper,
            cover,
        }
    }
}

fn square(xs: &Range<usize>, ys: &Range<usize>) -> impl Iterator<Item = (usize, usize)> + use<> {
    let xs = xs.clone();
    ys.clone().flat_map(move |y| xs.clone().map(move |x| (x, y)))
}
