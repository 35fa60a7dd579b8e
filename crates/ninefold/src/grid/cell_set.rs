use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use super::set::set_traits;
use super::{CELLS, CORNER_CELLS, Cell, CornerSet, SIDE};

/// A set of cells, with the operators `|`, `&`, `^` and `-`. It iterates in reading order.
///
/// ```
/// use ninefold::Layout;
///
/// assert_eq!(Layout::classic().cells().len(), 81);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

/// The bits of the second word that belong to the corner.
const CORNER_END: u64 = (1 << (CORNER_CELLS - 64)) - 1;

impl CellSet {
    /// The set with no member.
    pub const EMPTY: Self = Self([0; 4]);

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        let upper = if c | d == 0 { 0 } else { c.count_ones() + d.count_ones() };
        (a.count_ones() + b.count_ones() + upper) as usize
    }

    /// Whether there is no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        !self.intersects(self)
    }

    /// Whether `item` is a member.
    #[inline]
    pub fn contains(self, item: Cell) -> bool {
        self.0[item.index() / 64] >> (item.index() % 64) & 1 == 1
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        let [a, b, c, d] = other.0;
        !self.intersects(Self([!a, !b, !c, !d]))
    }

    /// Whether the sets share a member.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        let (own, other) = (self.0, other.0);
        own[0] & other[0] | own[1] & other[1] | own[2] & other[2] | own[3] & other[3] != 0
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let mut members = self.iter();
        members.next().filter(|_| members.is_spent())
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(self) -> Iter {
        let [a, b, c, d] = self.0;
        Iter { corner: Self([a, b & CORNER_END, 0, 0]).corner(), outer: [b & !CORNER_END, c, d] }
    }

    /// As `-=`, but touching one word only.
    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// The members, if there are exactly two.
    #[inline]
    pub(crate) fn pair(self) -> Option<[Cell; 2]> {
        let mut members = self.iter();
        Some([members.next()?, members.next()?]).filter(|_| members.is_spent())
    }

    /// Whether there are no more than `count` members, which should be a few.
    #[inline]
    pub(crate) fn is_at_most(self, count: usize) -> bool {
        self.iter().nth(count).is_none()
    }

    /// The members that are read after `cell`.
    #[inline]
    pub(crate) fn after(self, cell: Cell) -> Self {
        self - Self::before(cell.row() - 1, cell.col())
    }

    /// The cells from these offsets on.
    pub(crate) fn rectangle(top: usize, left: usize, height: usize, width: usize) -> Self {
        let row = |down: usize| Self::before(down, left + width) - Self::before(down, left);
        (top..top + height).map(row).collect()
    }

    /// Every cell of a grid with this side.
    pub(crate) fn square(size: usize) -> Self {
        static SQUARES: LazyLock<[CellSet; SIDE + 1]> =
            LazyLock::new(|| std::array::from_fn(|size| CellSet::rectangle(0, 0, size, size)));
        SQUARES[size.min(SIDE)]
    }

    /// These cells and those that share an edge with one, also beyond a smaller grid.
    pub(crate) fn grown(self) -> Self {
        static AROUND: LazyLock<[CellSet; CELLS]> = LazyLock::new(|| {
            std::array::from_fn(|index| {
                let (row, col) = (Cell::from_index(index).row(), Cell::from_index(index).col());
                let beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
                beside.into_iter().filter_map(|(row, col)| Cell::new(row, col)).collect()
            })
        });
        self.iter().fold(self, |grown, cell| grown | AROUND[cell.index()])
    }

    /// The parts that hang together by their edges.
    pub(crate) fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let (mut piece, mut rim) = (Self::EMPTY, Self::from(self.first()?));
            while !rim.is_empty() {
                (piece, self) = (piece | rim, self - rim);
                rim = rim.grown() & self;
            }
            Some(piece)
        })
    }

    /// Its bits from the highest down, to sort sets by.
    pub(crate) fn as_number(self) -> [u64; 4] {
        let [a, b, c, d] = self.0;
        [d, c, b, a]
    }

    /// The bits of a set that lies in the 9×9 corner.
    #[inline]
    pub(super) const fn corner(self) -> u128 {
        self.0[0] as u128 | (self.0[1] as u128) << 64
    }

    #[inline]
    pub(super) const fn of_corner(bits: u128) -> Self {
        Self([bits as u64, (bits >> 64) as u64, 0, 0])
    }

    /// The cells of the largest grid that are read before these offsets.
    #[inline]
    fn before(down: usize, across: usize) -> Self {
        let below = |end: usize| {
            Self(std::array::from_fn(|word| match end.saturating_sub(64 * word) {
                bits @ ..64 => (1 << bits) - 1,
                _ => !0,
            }))
        };
        let (corner, outer) = Cell::counts_before(down, across);
        below(corner) | (below(CORNER_CELLS + outer) - below(CORNER_CELLS))
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], other) = (self.0, other.0);
        Self([join(a, other[0]), join(b, other[1]), join(c, other[2]), join(d, other[3])])
    }
}

/// The members of a set, lowest first.
#[derive(Clone, Debug)]
pub struct Iter {
    corner: u128,
    /// The words after the first, without the corner's bits.
    outer: [u64; 3],
}

impl Iter {
    #[inline]
    fn is_spent(&self) -> bool {
        self.corner == 0 && self.outer == [0; 3]
    }

    #[inline]
    fn next_in_corner(&self) -> Option<Cell> {
        (self.corner != 0).then(|| Cell::from_index(self.corner.trailing_zeros() as usize))
    }
}

impl Iterator for Iter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (inner, [b, c, d]) = (self.next_in_corner(), self.outer);
        if b | c | d != 0 {
            let less = |word: u64| word & word.wrapping_sub(1);
            let (index, rest) = match (b, c) {
                (1.., _) => (64 + b.trailing_zeros(), [less(b), c, d]),
                (_, 1..) => (128 + c.trailing_zeros(), [b, less(c), d]),
                _ => (192 + d.trailing_zeros(), [b, c, less(d)]),
            };
            let outer = Cell::from_index(index as usize);
            if inner.is_none_or(|inner| outer < inner) {
                self.outer = rest;
                return Some(outer);
            }
        }
        self.corner &= self.corner.wrapping_sub(1);
        inner
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(mut self, mut all: B, mut add: F) -> B {
        while self.outer != [0; 3]
            && let Some(cell) = self.next()
        {
            all = add(all, cell);
        }
        CornerSet(self.corner).iter().fold(all, add)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let [b, c, d] = self.outer;
        let count = self.corner.count_ones() as usize + CellSet([b, 0, c, d]).len();
        (count, Some(count))
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        let (word, bit) = (cell.index() / 64, 1 << (cell.index() % 64));
        Self([0, 1, 2, 3].map(|at| if at == word { bit } else { 0 }))
    }
}

set_traits!(CellSet of Cell, Iter);

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[test]
fn sets_agree_with_lists_in_reading_order() {
    let all = Vec::from_iter((0..SIDE * SIDE).map(|place| Cell::at(place / SIDE, place % SIDE)));
    for step in [1, 2, 7, 17, 100, 150, 256] {
        for start in [0, 8, 9, 140, 255] {
            let list = Vec::from_iter(all.iter().copied().skip(start).step_by(step));
            let set: CellSet = list.iter().copied().collect();
            assert!(list.is_sorted() && set.iter().eq(list.iter().copied()), "{set:?}");
            assert_eq!((set.len(), set.iter().size_hint().0), (list.len(), list.len()));
            assert_eq!(set.single().is_some(), list.len() == 1);
            assert_eq!(set.pair().is_some(), list.len() == 2);
            for &cell in &all {
                assert_eq!(cell.to_string().parse(), Ok(cell));
                assert_eq!(set.contains(cell), list.contains(&cell));
                assert!(set.after(cell).iter().eq(list.iter().copied().filter(|&it| it > cell)));
            }
        }
    }
    let across_the_corner = CellSet::rectangle(8, 8, 2, 2);
    assert_eq!(format!("{across_the_corner:?}"), "{r9c9, r9c10, r10c9, r10c10}");
    assert_eq!(across_the_corner.grown().len(), 12);
}
