//! Points, four-sided shapes, and fitting by least squares.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of it, where y runs down.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline(always)]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    pub const UNIT: Self =
        Self([point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)]);

    pub fn centre(&self) -> Point {
        let [a, b, c, d] = self.0;
        (a + b + c + d) * 0.25
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// From each corner to the next.
    pub fn sides(&self) -> [Point; 4] {
        [0, 1, 2, 3].map(|corner| self.0[(corner + 1) % 4] - self.0[corner])
    }

    /// Its mean side from left to right, and from top to bottom.
    pub fn axes(&self) -> (Point, Point) {
        let [top, right, bottom, left] = self.sides();
        ((top - bottom) * 0.5, (right - left) * 0.5)
    }

    /// The same corners, if they were given the other way round.
    pub fn clockwise(mut self) -> Self {
        if self.area() < 0.0 {
            self.0.swap(1, 3);
        }
        self
    }

    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|side| sides[side].cross(sides[(side + 1) % 4]) > 0.0)
    }

    pub fn contains(&self, inner: Point) -> bool {
        self.sides().iter().zip(self.0).all(|(side, start)| side.cross(inner - start) >= 0.0)
    }

    /// Starting from the corner that makes its top side run most nearly in this direction.
    pub fn facing(mut self, direction: Point) -> Self {
        let sides = self.sides();
        let top = best_by(0..4, |&side| sides[side].dot(direction) / sides[side].length());
        self.0.rotate_left(top.unwrap_or_default());
        self
    }
}

/// The item with the highest value.
pub fn best_by<T>(items: impl IntoIterator<Item = T>, value: impl Fn(&T) -> f32) -> Option<T> {
    let valued = items.into_iter().map(|item| (value(&item), item));
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// The value that this share of all lies below; 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = ((values.len() as f32 * share) as usize).min(last);
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// 0 if there are none.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, n), value| (sum + value, n + 1));
    sum / count.max(1) as f32
}

/// Finds the `N` factors that best make weighted terms add up to their targets.
pub struct LeastSquares<const N: usize> {
    products: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    /// Each factor is drawn towards 0 with its `stiffness`, which must be positive.
    pub fn new(stiffness: [f32; N]) -> Self {
        let mut products = [[0.0; N]; N];
        (0..N).for_each(|index| products[index][index] = stiffness[index].into());
        Self { products, targets: [0.0; N] }
    }

    pub fn add(&mut self, terms: [f32; N], target: f32, weight: f32) {
        for (index, term) in terms.into_iter().enumerate() {
            let weighted = f64::from(term * weight);
            self.targets[index] += weighted * f64::from(target);
            for (product, other) in self.products[index].iter_mut().zip(terms) {
                *product += weighted * f64::from(other);
            }
        }
    }

    pub fn solve(mut self) -> [f32; N] {
        // The matrix is positive definite, so no pivot is ever 0.
        for pivot in 0..N {
            let (products, target) = (self.products[pivot], self.targets[pivot]);
            for row in (0..N).filter(|&row| row != pivot) {
                let share = self.products[row][pivot] / products[pivot];
                (0..N).for_each(|col| self.products[row][col] -= share * products[col]);
                self.targets[row] -= share * target;
            }
        }
        std::array::from_fn(|index| (self.targets[index] / self.products[index][index]) as f32)
    }
}

/// How a flat page looks from an angle.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    factors: [f32; 8],
    /// The picture's points are taken from here, in thousands, to keep the sums small.
    origin: Point,
}

impl Perspective {
    /// The one that best takes the first point of each pair to the second.
    pub fn fit(pairs: &[(Point, Point)]) -> Self {
        let origin = pairs.first().map(|pair| pair.1).unwrap_or_default();
        let mut squares = LeastSquares::new([1e-9; 8]);
        for &(Point { x, y }, seen) in pairs {
            let Point { x: u, y: v } = (seen - origin) * 1e-3;
            squares.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u], u, 1.0);
            squares.add([0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v], v, 1.0);
        }
        Self { factors: squares.solve(), origin }
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.factors;
        // What lies past the horizon goes far away, and not behind the viewer.
        let depth = (g * x + h * y + 1.0).max(0.01);
        self.origin + point(a * x + b * y + c, d * x + e * y + f) * (1e3 / depth)
    }
}
