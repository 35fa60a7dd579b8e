//! Four-sided gaps between lines, and the lattices that they form.

use std::collections::BTreeSet;

use crate::blob::{Blob, blobs};
use crate::geometry::{Perspective, Point, Quad, best_by, median, point};
use crate::plane::Plane;

/// By how much a line differs from what is around it: a faint one, and one that stands out of grain.
const FAINT: f32 = 1.5;
const CLEAR: f32 = 6.0;
/// Likewise from both its sides, if it is nearly level or upright. Summing along it evens out grain.
const RIDGE: f32 = 0.8;
const SMALLEST_GAP: usize = 7;
/// Only the largest gaps are joined up, and only the largest lattices kept, to bound the work.
const MOST_GAPS: usize = 1200;
const MOST_LATTICES: usize = 6;

/// Like gaps in rows and columns. They may be a grid's cells, its boxes, or all of it as one.
#[derive(Debug)]
pub struct Lattice {
    pub cols: usize,
    pub rows: usize,
    pub gaps: usize,
    /// From places that are counted in gaps, to the picture.
    pub view: Perspective,
    area: f32,
}

/// Those between dark lines and between light ones, in a plane whose pixels are `scale` wide.
pub fn lattices(plane: &Plane, scale: f32) -> Vec<Lattice> {
    let (along_rows, along_cols) = (plane.blurred(4, 0), plane.blurred(0, 4));
    let (near, around) = (plane.blurred(1, 1), plane.blurred(7, 7));
    let mut found = Vec::new();
    for sign in [1.0, -1.0] {
        let depth = |index: usize| (around.values[index] - near.values[index]) * sign;
        let ridge = |Plane { values, .. }: &Plane, index: usize, step: usize| {
            let side =
                |other: usize| values.get(other).map_or(0.0, |it| (it - values[index]) * sign);
            side(index.wrapping_sub(3 * step)).min(side(index + 3 * step))
        };
        let is_ridge = |index| {
            ridge(&along_rows, index, plane.width).max(ridge(&along_cols, index, 1)) > RIDGE
        };
        let all = || 0..plane.values.len();
        let masks: [Vec<bool>; 3] = [
            all().map(|index| depth(index) < FAINT).collect(),
            all().map(|index| depth(index) < CLEAR).collect(),
            all().map(|index| depth(index) < CLEAR && !is_ridge(index)).collect(),
        ];
        for is_gap in masks {
            let gaps = blobs(&is_gap, plane.width, SMALLEST_GAP);
            let quads = gaps.iter().filter_map(outline).map(|quad| Quad(quad.0.map(|c| c * scale)));
            found.extend(join(quads.collect()));
        }
    }
    found
}

/// The corners of a blob that is roughly a square, as seen from an angle.
fn outline(blob: &Blob) -> Option<Quad> {
    let ends =
        Vec::from_iter(blob.rows().flat_map(|row| {
            [row.xs.start, row.xs.end].map(|x| point(x as f32, row.y as f32 + 0.5))
        }));
    let farthest = |measure: &dyn Fn(Point) -> f32| best_by(ends.iter().copied(), |&p| measure(p));
    let middle = ends.iter().fold(Point::default(), |sum, &end| sum + end);
    let first = farthest(&|end| (end - middle * (ends.len() as f32).recip()).length())?;
    let third = farthest(&|end| (end - first).length())?;
    let second = farthest(&|end| (end - first).cross(third - first))?;
    let fourth = farthest(&|end| (third - first).cross(end - first))?;
    let quad = Quad([first, second, third, fourth]).facing(point(1.0, 0.0));

    let filled = blob.rows().map(|row| row.xs.len()).sum::<usize>() as f32 / quad.area();
    let [top, right, bottom, left] = quad.sides().map(Point::length);
    let is_even = is_within(top, bottom, 1.7)
        && is_within(left, right, 1.7)
        && is_within(top + bottom, left + right, 2.4);
    (is_even && quad.is_convex() && (0.85..1.35).contains(&filled)).then_some(quad)
}

fn is_within(first: f32, second: f32, factor: f32) -> bool {
    first < second * factor && second < first * factor
}

fn join(mut gaps: Vec<Quad>) -> Vec<Lattice> {
    gaps.sort_by(|a, b| b.area().total_cmp(&a.area()));
    gaps.truncate(MOST_GAPS);
    let mut lattices = Vec::new();
    while !gaps.is_empty() {
        let mut members = vec![((0, 0), gaps.remove(0))];
        let (mut places, mut spacings) = (BTreeSet::from([(0, 0)]), Vec::new());
        let mut next = 0;
        while let Some(&((col, row), gap)) = members.get(next) {
            gaps.retain(|other| {
                let Some((across, down, spacing)) = step(&gap, other) else { return true };
                let place = (col + across, row + down);
                if places.insert(place) {
                    members.push((place, other.facing(gap.axes().0)));
                    spacings.push(spacing);
                }
                false
            });
            next += 1;
        }
        lattices.push(Lattice::of(&members, median(spacings).max(1.03)));
    }
    lattices.sort_by(|a, b| b.area.total_cmp(&a.area));
    lattices.truncate(MOST_LATTICES);
    lattices
}

/// The columns and rows from a gap to a like neighbour, and how many of its sides make one of them.
fn step(gap: &Quad, other: &Quad) -> Option<(i32, i32, f32)> {
    let ((across, down), way) = (gap.axes(), other.centre() - gap.centre());
    let (x, y) = (way.cross(down) / across.cross(down), across.cross(way) / across.cross(down));
    let whole = |sides: f32| match sides.abs() {
        ..0.25 => Some(0),
        0.8..1.6 => Some(sides.signum() as i32),
        _ => None,
    };
    let (cols, rows) = (whole(x)?, whole(y)?);
    let (other_across, other_down) = other.facing(across).axes();
    let is_like = (other_across - across).length() < 0.35 * across.length()
        && (other_down - down).length() < 0.35 * down.length();
    is_like.then_some((cols, rows, x.abs().max(y.abs())))
}

impl Lattice {
    pub fn is_same(&self, other: &Self) -> bool {
        let corners =
            Quad::UNIT.0.map(|at| point(at.x * self.cols as f32, at.y * self.rows as f32));
        let near = 0.1 * (self.area / self.gaps as f32).sqrt();
        (self.cols, self.rows) == (other.cols, other.rows)
            && corners
                .iter()
                .all(|&at| (self.view.apply(at) - other.view.apply(at)).length() < near)
    }

    /// A gap is narrower than its place by the lines around it, as `spacing` tells.
    fn of(members: &[((i32, i32), Quad)], spacing: f32) -> Self {
        let span = |of: fn((i32, i32)) -> i32| {
            let all = members.iter().map(|&(place, _)| of(place));
            let first = all.clone().min().unwrap_or_default();
            (first, (all.max().unwrap_or_default() - first + 1) as usize)
        };
        let ((left, cols), (top, rows)) = (span(|place| place.0), span(|place| place.1));
        let pairs = Vec::from_iter(members.iter().flat_map(|&((col, row), gap)| {
            let place = point((col - left) as f32, (row - top) as f32);
            let corners = Quad::UNIT.0.into_iter().zip(gap.0);
            corners.map(move |(unit, seen)| (place + unit, gap.centre().towards(seen, spacing)))
        }));
        let area = members.iter().map(|(_, gap)| gap.area()).sum();
        Self { cols, rows, gaps: members.len(), view: Perspective::fit(&pairs), area }
    }
}
