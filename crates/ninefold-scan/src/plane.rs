//! Grey pictures.

use std::ops::Range;

use crate::geometry::{Point, point};

/// A value for each pixel. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#[derive(Clone, Debug)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    /// The value between pixels. Outside the picture it is that of the nearest edge.
    #[inline(always)]
    pub fn sample(&self, at: Point) -> f32 {
        let [a, b, c, d] = around(at, self.width, self.height);
        let part = |(index, share): (usize, f32)| self.values[index] * share;
        part(a) + part(b) + part(c) + part(d)
    }

    pub fn halved(&self) -> Self {
        Self::from_fn(self.width.div_ceil(2), self.height.div_ceil(2), |x, y| {
            self.sample(point((2 * x + 1) as f32, (2 * y + 1) as f32))
        })
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, x))
    }

    /// The mean of the pixels up to so many columns and rows away.
    pub fn blurred(&self, cols: usize, rows: usize) -> Self {
        self.blurred_down(rows).transposed().blurred_down(cols).transposed()
    }

    fn blurred_down(&self, reach: usize) -> Self {
        let row = |y: usize| &self.values[y.min(self.height - 1) * self.width..][..self.width];
        let mut sums = vec![0.0; self.width];
        for y in 0..=2 * reach {
            sums.iter_mut().zip(row(y.saturating_sub(reach))).for_each(|(sum, new)| *sum += new);
        }
        let (mut values, share) = (Vec::with_capacity(self.values.len()), (2 * reach + 1) as f32);
        for y in 0..self.height {
            values.extend(sums.iter().map(|sum| sum / share));
            let changes = row(y + reach + 1).iter().zip(row(y.saturating_sub(reach)));
            sums.iter_mut().zip(changes).for_each(|(sum, (new, old))| *sum += new - old);
        }
        Self { values, ..*self }
    }
}

/// The pixels of a rectangle, in reading order.
pub fn area(xs: Range<usize>, ys: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    ys.flat_map(move |y| xs.clone().map(move |x| (x, y)))
}

/// The indices of the four pixels around a point, and the share of each in it.
#[inline(always)]
pub fn around(at: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let span = |position: f32, length: usize| {
        let last = length as i32 - 1;
        let position = (position - 0.5).max(0.0).min(last as f32);
        // Casts to and from a signed word take one instruction.
        let first = position as i32;
        (first as usize, (first + 1).min(last) as usize, position - first as f32)
    };
    let ((left, right, across), (top, bottom, down)) = (span(at.x, width), span(at.y, height));
    [
        (top * width + left, (1.0 - across) * (1.0 - down)),
        (top * width + right, across * (1.0 - down)),
        (bottom * width + left, (1.0 - across) * down),
        (bottom * width + right, across * down),
    ]
}

/// A picture at full size, at half, at a quarter and so on.
#[derive(Debug)]
pub struct Pyramid(Vec<Plane>);

impl Pyramid {
    pub fn new(full: Plane) -> Self {
        let smaller = |last: &Plane| (last.width.max(last.height) > 64).then(|| last.halved());
        Self(std::iter::successors(Some(full), smaller).collect())
    }

    /// The smallest plane whose pixels are no wider than `step` of the full one, and their width.
    pub fn level(&self, step: f32) -> (&Plane, f32) {
        let level = ((step as usize).max(1).ilog2() as usize).min(self.0.len() - 1);
        (&self.0[level], (1 << level) as f32)
    }
}
