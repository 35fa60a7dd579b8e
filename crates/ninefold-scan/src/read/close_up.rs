//! A close look at a cell in colour, which parts its ink into glyphs.

use std::ops::Range;

use super::glyph::Glyph;
use crate::Image;
use crate::blob::{Blob, Run, blobs};
use crate::geometry::{point, quantile};
use crate::image::{Colour, brightness, distance, usual_colour};
use crate::mesh::Mesh;
use crate::plane::{Plane, area};

/// No note is lower than this share of a cell.
const LEAST_HEIGHT: f32 = 0.085;
const LEAST_CONTRAST: f32 = 22.0;

type Pixel = (usize, usize);

/// What a close look finds in a cell.
pub type Parts = (Vec<Glyph>, Tile);

/// What a cell looks like behind its glyphs.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub colour: Colour,
    /// By how much its top left is brighter than its bottom right.
    shading: f32,
}

impl Tile {
    pub fn difference(&self, other: &Self) -> f32 {
        distance(self.colour, other.colour).hypot(1.5 * (self.shading - other.shading))
    }
}

pub struct CloseUp {
    side: usize,
    colours: Vec<Colour>,
    paper: Colour,
}

impl CloseUp {
    pub fn of(image: &Image, mesh: &Mesh, cell: usize) -> Self {
        let side = ((1.5 * mesh.pitch()) as usize).clamp(60, 104);
        let corner = point((cell % mesh.cols) as f32, (cell / mesh.cols) as f32);
        let colours = area(0..side, 0..side).map(|(x, y)| {
            let pixel = point(x as f32 + 0.5, y as f32 + 0.5);
            image.colour(mesh.locate(corner + pixel * (side as f32).recip()))
        });
        let mut close_up = Self { side, colours: colours.collect(), paper: [0.0; 3] };
        close_up.paper = close_up.usual_colour(close_up.inner().step_by(3));
        close_up
    }

    pub fn tile(&self) -> Tile {
        // A cursor or a glow leaves the rim alone.
        let is_outer = |at: usize| at.min(self.side - 1 - at) < self.side * 2 / 7;
        let rim = || self.inner().filter(|&(x, y)| is_outer(x) || is_outer(y));
        let half =
            |is_first: bool| {
                brightness(self.usual_colour(
                    rim().filter(|(x, y)| (x + y < self.side) == is_first).step_by(3),
                ))
            };
        Tile {
            colour: self.usual_colour(rim().filter(|&(x, y)| is_outer(x) && is_outer(y))),
            shading: half(true) - half(false),
        }
    }

    /// The pixels that are clear of the cell's lines.
    fn inner(&self) -> impl Iterator<Item = Pixel> + use<> {
        let span = self.side / 7..self.side - self.side / 7;
        area(span.clone(), span)
    }

    fn at(&self, (x, y): Pixel) -> Colour {
        self.colours[y * self.side + x]
    }

    fn usual_colour(&self, pixels: impl Iterator<Item = Pixel>) -> Colour {
        usual_colour(&Vec::from_iter(pixels.map(|pixel| self.at(pixel))))
    }

    /// The blobs among some pixels that have more contrast than this.
    fn marks(
        &self,
        pixels: impl Iterator<Item = Pixel>,
        contrast: &Plane,
        least: f32,
    ) -> Vec<Blob> {
        let mut mask = vec![false; self.colours.len()];
        pixels.for_each(|(x, y)| mask[y * self.side + x] = contrast.at(x, y) > least);
        blobs(&mask, self.side, (LEAST_HEIGHT * self.side as f32) as usize)
    }

    pub fn glyphs(&self) -> Vec<Glyph> {
        let contrast =
            Plane::from_fn(self.side, self.side, |x, y| distance(self.at((x, y)), self.paper));
        let strongest = quantile(self.inner().map(|(x, y)| contrast.at(x, y)), 0.995);
        let least = (0.15 * strongest).max(LEAST_CONTRAST);
        let within = |plane: &Plane| between_lines(plane, least);
        let (xs, ys) = (within(&contrast.transposed()), within(&contrast));
        let mut glyphs = Vec::new();
        for mark in self.marks(area(xs, ys), &contrast, least) {
            // Each mark is measured against its own ink, since notes are often dim.
            let read = self.on_badge(&mark).or_else(|| self.on_crowded_badge(&mark));
            glyphs.extend(
                read.unwrap_or_else(|| self.strokes(&Vec::from_iter(mark.pixels()), self.paper)),
            );
        }
        glyphs.retain(|glyph| !is_ruling(glyph));
        glyphs
    }

    /// The glyphs among some pixels that are written in the strongest ink there.
    fn strokes(&self, pixels: &[Pixel], paper: Colour) -> Vec<Glyph> {
        let strength = |&pixel: &Pixel| distance(self.at(pixel), paper);
        let full = quantile(pixels.iter().map(strength), 0.97);
        let ink = self.usual_colour(pixels.iter().copied().filter(|pixel| strength(pixel) >= full));
        // Only a change towards that ink counts, and not a tile's shading.
        let contrast = &Plane::from_fn(self.side, self.side, |x, y| {
            let towards = |channel: usize| {
                (self.at((x, y))[channel] - paper[channel]) * (ink[channel] - paper[channel])
            };
            ((towards(0) + towards(1) + towards(2)) / 3.0 / full).max(0.0)
        });
        // Small glyphs have hairlines, and large ones may stand on a glow.
        let is_small = pixels.len() * 20 < self.colours.len();
        let least = full * if is_small { 0.3 } else { 0.5 };
        let marks = self.marks(pixels.iter().copied(), contrast, least.max(LEAST_CONTRAST));
        let glyph = |mark: Blob| {
            let at = |&(x, y): &Pixel| contrast.at(x, y);
            let strong = quantile(mark.pixels().map(|pixel| at(&pixel)), 0.85);
            let ink = self.usual_colour(mark.pixels().filter(|pixel| at(pixel) >= strong));
            let around = area(
                mark.xs.clone(),
                mark.ys.start.saturating_sub(2)..(mark.ys.end + 2).min(self.side),
            );
            let around = Vec::from_iter(around);
            let faint = quantile(around.iter().map(strength), 0.3);
            let paper = self.usual_colour(around.into_iter().filter(|it| strength(it) <= faint));
            Glyph::new(&mark, contrast, strong, ink, paper)
        };
        marks.iter().flat_map(|mark| cut_apart(mark, contrast)).map(glyph).collect()
    }

    /// The glyphs on a mark, if it is a patch of colour, as apps put behind a digit to stress it.
    fn on_badge(&self, mark: &Blob) -> Option<Vec<Glyph>> {
        let (width, height) = (mark.xs.len(), mark.ys.len());
        let filled = mark.rows().map(|row| row.xs.len()).sum::<usize>();
        let is_solid = mark.area() * 2 > width * height && filled * 100 > width * height * 90;
        if !is_solid || 2 * width < height {
            return None;
        }
        let rim = (self.side / 40).max(1).min(height / 3);
        let rows = mark.rows().skip(rim).take(height - 2 * rim);
        let inside = rows
            .flat_map(|Run { y, xs }| area(xs.start + rim..xs.end.saturating_sub(rim), y..y + 1));
        let (inside, paper) = (Vec::from_iter(inside), self.usual_colour(mark.pixels()));
        let is_inked = |pixel: &Pixel| distance(self.at(*pixel), paper) > LEAST_CONTRAST;
        let mut glyphs = self.strokes(&Vec::from_iter(inside.into_iter().filter(is_inked)), paper);
        let is_plain =
            glyphs.is_empty() && 4 * height > self.side && mark.area() * 100 > width * height * 90;
        // The holes of a bold 8 or 6 are low and round, and the gaps of a 3 or 5 lie off centre.
        let (side, cells) = (self.side as f32, |pixels: usize| pixels as f32 / self.side as f32);
        let middle =
            point((mark.xs.start + mark.xs.end) as f32, (mark.ys.start + mark.ys.end) as f32)
                * (0.5 / side);
        glyphs.retain(|glyph| {
            let is_central = (glyph.centre - middle).length() < 0.15 * cells(height);
            glyph.weight < 0.3 * glyph.height && (is_central || cells(height) > 0.7)
        });
        (is_plain || !glyphs.is_empty()).then_some(glyphs)
    }

    /// The glyphs of a mark, if it is a badge with notes that touch it.
    fn on_crowded_badge(&self, mark: &Blob) -> Option<Vec<Glyph>> {
        let usual = self.usual_colour(mark.pixels());
        let likeness =
            Plane::from_fn(self.side, self.side, |x, y| -distance(self.at((x, y)), usual));
        let core = self
            .marks(mark.pixels(), &likeness, -LEAST_CONTRAST)
            .into_iter()
            .max_by_key(Blob::area)?;
        let mut glyphs = self.on_badge(&mark.within(core.xs.clone(), core.ys.clone())?)?;
        let [xs, ys] = [core.xs, core.ys].map(|span| span.start.saturating_sub(2)..span.end + 2);
        let rest = mark.pixels().filter(|(x, y)| !xs.contains(x) || !ys.contains(y));
        glyphs.extend(self.strokes(&Vec::from_iter(rest), self.paper));
        (glyphs.len() > 1).then_some(glyphs)
    }
}

/// Whether it is what is left of a cell's lines, or of a tile's rim.
fn is_ruling(Glyph { centre, width, height, weight, .. }: &Glyph) -> bool {
    let from_edge = centre.x.min(1.0 - centre.x).min(centre.y).min(1.0 - centre.y);
    let is_thin = *width < 0.24 * height || *weight < 0.05 * height;
    let clearance = |centre: f32, length: f32| centre.min(1.0 - centre) - length / 2.0;
    let is_cornered = clearance(centre.x, *width).max(clearance(centre.y, *height)) < 0.04;
    let is_long = width.max(*height) > 0.92 || *width > 1.6 * height;
    from_edge < 0.075 || from_edge < 0.16 && is_thin || is_cornered || is_long
}

/// The rows between the innermost lines at the top and the bottom, which notes may touch.
fn between_lines(contrast: &Plane, least: f32) -> Range<usize> {
    let side = contrast.width;
    let is_line = |&y: &usize| {
        let mut runs = contrast.values[y * side..][..side].split(|&value| value <= least);
        runs.any(|run| run.len() * 8 > side * 5)
    };
    let top = (0..side / 5).rfind(is_line).map_or(0, |y| y + 1);
    top..(side - side / 5..side).find(is_line).unwrap_or(side)
}

/// Cuts notes that touch apart, where they have least ink.
fn cut_apart(mark: &Blob, contrast: &Plane) -> Vec<Blob> {
    let aspect = mark.xs.len() as f32 / mark.ys.len() as f32;
    let count = if (1.15..7.0).contains(&aspect) { (aspect / 0.72).round() as usize } else { 1 };
    let ink = |x: &usize| mark.ys.clone().map(|y| contrast.at(*x, y) as u32).sum::<u32>();
    let cuts = (1..count).filter_map(|part| {
        let (even, slack) = (mark.xs.start + mark.xs.len() * part / count, mark.ys.len() / 5);
        (even - slack..=even + slack).min_by_key(ink)
    });
    let cuts = Vec::from_iter([mark.xs.start].into_iter().chain(cuts).chain([mark.xs.end]));
    cuts.windows(2).filter_map(|ends| mark.within(ends[0]..ends[1], mark.ys.clone())).collect()
}
