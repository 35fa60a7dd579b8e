//! What lines a picture has where a mesh expects them.

use std::ops::Range;

use crate::box_sides;
use crate::geometry::{LeastSquares, Point, best_by, mean, median, point};
use crate::mesh::Mesh;
use crate::plane::{Plane, Pyramid};

/// The pixels to a cell at which lines are measured.
const PITCH: usize = 20;
/// How far around the mesh it is measured, in cells and in pixels.
const BORDER: usize = 1;
const MARGIN: usize = BORDER * PITCH + PITCH / 2;

/// The lines that run one way. Each is cut into edges, one cell long.
#[derive(Debug)]
struct Lines {
    /// For each cell along the lines, how sharply the picture changes at each pixel across them.
    sharpness: Plane,
    /// The sharpness at which an edge is as likely there as not.
    threshold: f32,
}

impl Lines {
    /// Those that run along the rows of `flat`.
    fn measure(flat: &Plane) -> Self {
        // A line changes all parts of its edge alike, which digits and text seldom do.
        let slopes = Plane::from_fn(flat.width / PITCH - 1, flat.height, |cell, y| {
            // Other lines cross at the ends.
            let edge = |y: usize| {
                &flat.values[y * flat.width + cell * PITCH + PITCH / 2 + 2..][..PITCH - 4]
            };
            let (row, above) = (edge(y).as_chunks::<4>().0, edge(y.max(1) - 1).as_chunks::<4>().0);
            let parts = row
                .iter()
                .zip(above)
                .map(|(a, b)| (a.iter().sum::<f32>() - b.iter().sum::<f32>()) / 4.0);
            let (least, most) = parts.fold((f32::MAX, f32::MIN), |(least, most), slope| {
                (slope.min(least), slope.max(most))
            });
            least.max(-most).max(0.0)
        });
        // The two sides of a line merge into one peak.
        let sharpness = Plane::from_fn(slopes.width, slopes.height, |cell, y| {
            let weights = [1.0, 2.0, 3.0, 2.0, 1.0].into_iter().enumerate();
            let near = |step: usize| (y + step).saturating_sub(2).min(slopes.height - 1);
            weights.map(|(step, weight)| weight * slopes.at(cell, near(step))).sum::<f32>() / 9.0
        });
        let inner =
            &sharpness.values[MARGIN * slopes.width..][..(flat.height - 2 * MARGIN) * slopes.width];
        let threshold = 0.3 + 2.0 * median(inner.iter().copied());
        Self { sharpness, threshold }
    }

    /// The sharpest place within `reach` pixels of an edge: its offset in cells, and its sharpness.
    /// Lines and cells are counted from the border.
    fn peak(&self, line: usize, cell: usize, reach: usize) -> (f32, f32) {
        let expected = line * PITCH + PITCH / 2;
        let at = |y: usize| self.sharpness.at(cell, y);
        let nearness = |y: usize| 1.0 - 0.4 * y.abs_diff(expected) as f32 / (reach + 1) as f32;
        let y = best_by(expected - reach..=expected + reach, |&y| at(y).sqrt() * nearness(y));
        let y = y.unwrap_or(expected);
        let (before, peak, after) = (at(y - 1), at(y), at(y + 1));
        let bend = 2.0 * peak - before - after;
        let between =
            if bend > 0.0 { ((after - before) / bend / 2.0).clamp(-0.5, 0.5) } else { 0.0 };
        ((y as f32 + between - expected as f32) / PITCH as f32, peak)
    }

    /// From 0 to 1.
    fn certainty(&self, sharpness: f32) -> f32 {
        sharpness.powi(2) / (sharpness.powi(2) + self.threshold.powi(2))
    }

    /// How surely these edges are there, on average. Text and grain seem to have them anywhere, so
    /// only what the cells' insides lack counts.
    fn presence(&self, lines: Range<usize>, cells: Range<usize>) -> f32 {
        let edges = lines.flat_map(|line| cells.clone().map(move |cell| (line, cell)));
        mean(edges.map(|(line, cell)| {
            let near = |y: usize| {
                (y - 1..=y + 1).fold(0.0, |most, y| self.sharpness.at(cell, y).max(most))
            };
            let y = line * PITCH + PITCH / 2;
            let beside = [y - 8, y - 5, y + 5, y + 8].map(|y| self.certainty(near(y)));
            self.certainty(near(y)) - mean(beside)
        }))
    }

    /// By how much some lines are sharper around boxes than within them, from -1 to 1.
    fn boxing(&self, lines: Range<usize>, cells: Range<usize>) -> f32 {
        let sharpness = |line| mean(cells.clone().map(|cell| self.peak(line, cell, 1).1));
        let inner = Vec::from_iter((lines.start + 1..lines.end - 1).map(sharpness).zip(1..));
        let contrast = |span: usize| {
            let [around, within] = [true, false].map(|is_around| {
                mean(
                    inner.iter().filter(|(_, line)| (line % span == 0) == is_around).map(|it| it.0),
                )
            });
            (around - within) / (around + within + self.threshold)
        };
        let [short, long] = box_sides(cells.len());
        contrast(short).max(contrast(long))
    }

    /// The smooth shift across the lines that best brings a square of `side` cells onto them.
    fn bend(&self, side: usize, reach: usize, page: Page) -> Bend {
        let edges = Vec::from_iter((0..=side).flat_map(|line| {
            (0..side).map(move |cell| {
                let (offset, sharpness) = self.peak(line + BORDER, cell + BORDER, reach);
                let terms = Bend::terms(point(cell as f32 + 0.5, line as f32), side);
                (terms, offset, self.certainty(sharpness))
            })
        }));
        let mut bend = Bend { factors: [0.0; 16], side };
        let stiffness = std::array::from_fn(|term| page.stiffness(term / 4, term % 4));
        // Each round heeds less the edges that the last one missed, which are other lines or digits.
        for tolerance in [1.0, 0.15, 0.08, 0.05] {
            let mut squares = LeastSquares::new(stiffness);
            for &(terms, offset, certainty) in &edges {
                let miss = (offset - bend.sum(terms)) / tolerance;
                squares.add(terms, offset, certainty / (1.0 + miss * miss));
            }
            bend.factors = squares.solve();
        }
        bend
    }
}

/// How a mesh may give way to the lines.
#[derive(Clone, Copy, Debug)]
pub enum Page {
    /// It only moves and stretches, as for a screenshot.
    Rigid,
    /// It also turns and tilts.
    Flat,
    /// It also bends, against this stiffness.
    Curved(f32),
}

impl Page {
    /// Against a term of these orders along the lines and across them.
    fn stiffness(self, along: usize, across: usize) -> f32 {
        0.01 + match self {
            Self::Rigid => 1e6 * (along + across / 2) as f32,
            Self::Flat => 1e6 * (along / 2 + across / 2) as f32,
            Self::Curved(stiffness) => stiffness * (along + across).saturating_sub(1).pow(2) as f32,
        }
    }
}

/// A shift that is cubic along the lines and across them, which follows a curved page.
struct Bend {
    factors: [f32; 16],
    side: usize,
}

impl Bend {
    fn terms(place: Point, side: usize) -> [f32; 16] {
        let chebyshev = |cells: f32| {
            let t = 2.0 * cells / side as f32 - 1.0;
            [1.0, t, 2.0 * t * t - 1.0, (4.0 * t * t - 3.0) * t]
        };
        let (along, across) = (chebyshev(place.x), chebyshev(place.y));
        std::array::from_fn(|term| along[term / 4] * across[term % 4])
    }

    fn sum(&self, terms: [f32; 16]) -> f32 {
        terms.iter().zip(self.factors).map(|(term, factor)| term * factor).sum()
    }

    fn at(&self, along: f32, across: f32) -> f32 {
        self.sum(Self::terms(point(along, across), self.side))
    }
}

/// How well a square of cells is ruled.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// How surely its lines are there, less a part for those that run on outside.
    pub score: f32,
    /// Whether it is only a corner or the middle of a larger grid.
    pub is_part: bool,
}

/// The lines near a mesh.
#[derive(Debug)]
pub struct Ruling {
    level: Lines,
    upright: Lines,
}

impl Ruling {
    pub fn measure(grey: &Pyramid, mesh: &Mesh) -> Self {
        let flat = mesh.flatten(grey, PITCH, MARGIN);
        Self { level: Lines::measure(&flat), upright: Lines::measure(&flat.transposed()) }
    }

    /// Of the square whose first cell is at `col` and `row` of the mesh.
    pub fn fit(&self, col: usize, row: usize, side: usize) -> Fit {
        let measure = |lines: &Lines, others: &Lines, line: usize, cell: usize| {
            let (all_lines, cells) = (line..line + side + 1, cell..cell + side);
            let beyond = |next: usize, closing: usize| {
                let running_on = lines.presence(all_lines.clone(), next..next + 1);
                running_on.min(others.presence(closing..closing + 1, line..line + side))
            };
            let ends = [beyond(cell - 1, cell - 1), beyond(cell + side, cell + side + 1)];
            let boxing = lines.boxing(all_lines.clone(), cells.clone());
            (lines.presence(all_lines, cells) * (1.0 + boxing.clamp(-0.3, 0.15)), ends)
        };
        let (col, row) = (col + BORDER, row + BORDER);
        let (level, [left, right]) = measure(&self.level, &self.upright, row, col);
        let (upright, [top, bottom]) = measure(&self.upright, &self.level, col, row);
        let inside = level.min(upright).midpoint(level.midpoint(upright));
        Fit {
            // A few lines fit anything by chance.
            score: inside - 0.1 * (left + right + top + bottom).max(0.0) - 0.5 / side as f32,
            is_part: left.max(right).min(top.max(bottom)) > 0.8 * inside,
        }
    }

    /// A square mesh, moved onto the lines that lie within this share of a cell.
    pub fn snap(&self, mesh: &Mesh, share: f32, page: Page) -> Mesh {
        let (side, reach) = (mesh.cols, (share * PITCH as f32) as usize);
        let (down, across) =
            (self.level.bend(side, reach, page), self.upright.bend(side, reach, page));
        Mesh::new(side, side, |place @ Point { x, y }| {
            mesh.locate(place + point(across.at(y, x), down.at(x, y)))
        })
    }

    /// How sharp each edge of a square mesh is: the level ones line by line, then the upright.
    pub fn weights(&self, side: usize) -> [Vec<f32>; 2] {
        [&self.level, &self.upright].map(|lines| {
            let edges = (0..=side).flat_map(|line| (0..side).map(move |cell| (line, cell)));
            edges.map(|(line, cell)| lines.peak(line + BORDER, cell + BORDER, 2).1).collect()
        })
    }
}
