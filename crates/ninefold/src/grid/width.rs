//! The two widths of a set of cells. Nearly every puzzle fits the 9×9 corner, whose sets are half
//! as wide and whose tables a third as long, so what is hot is written once for both.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Deref, IndexMut, Sub, SubAssign};

use super::set::bit_set;
use super::{CELLS, CORNER_CELLS, CORNER_SIDE, Cell, CellSet, House, HouseSet, Layout, SIDE};

/// The operators of a set of cells, with `T` on the right.
pub(crate) trait Operators<T>:
    BitOr<T, Output = Self>
    + BitAnd<T, Output = Self>
    + Sub<T, Output = Self>
    + BitOrAssign<T>
    + BitAndAssign<T>
    + SubAssign<T>
    + From<T>
    + FromIterator<T>
{
}

impl<T: Into<CellSet>> Operators<T> for CellSet where Self: From<T> {}
impl<T: Into<CornerSet>> Operators<T> for CornerSet where Self: From<T> {}

pub(crate) trait Plain: Copy + Eq + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Eq + Hash + Debug + Send + Sync + 'static> Plain for T {}

/// A set of cells of either width. Its methods are those of [`CellSet`].
pub(crate) trait Cells:
    Plain
    + Default
    + Operators<Self>
    + Operators<Cell>
    + Operators<CellSet>
    + IntoIterator<Item = Cell, IntoIter: Clone>
{
    /// The side of the largest grid that it holds.
    const SIDE: usize;
    const EMPTY: Self;
    const NONE_PER_DIGIT: Self::PerDigit;

    /// A set for each digit.
    type PerDigit: Plain + AsRef<[Self]> + AsMut<[Self]> + IntoIterator<Item = Self>;
    type PerCell<T: Plain>: Plain + IndexMut<usize, Output = T> + AsRef<[T]> + AsMut<[T]>;

    fn per_cell<T: Plain>(value: T) -> Self::PerCell<T>;
    fn wide(self) -> CellSet;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn contains(self, cell: Cell) -> bool;
    fn first(self) -> Option<Cell>;
    fn single(self) -> Option<Cell>;
    fn pair(self) -> Option<[Cell; 2]>;
    fn is_at_most(self, count: usize) -> bool;
    fn after(self, cell: Cell) -> Self;

    /// The member, if there is exactly one and `other` lacks it.
    fn single_outside(self, other: Self) -> Option<Cell>;

    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    #[inline]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }
}

macro_rules! cells {
    ($set:ident, $side:ident, $cells:ident) => {
        impl Cells for $set {
            const SIDE: usize = $side;
            const EMPTY: Self = Self::EMPTY;
            const NONE_PER_DIGIT: [Self; $side] = [Self::EMPTY; $side];

            type PerDigit = [Self; $side];
            type PerCell<T: Plain> = [T; $cells];

            #[inline]
            fn per_cell<T: Plain>(value: T) -> [T; $cells] {
                [value; $cells]
            }

            #[inline]
            fn wide(self) -> CellSet {
                self.into()
            }

            cells!(@own len() -> usize);
            cells!(@own is_empty() -> bool);
            cells!(@own contains(cell: Cell) -> bool);
            cells!(@own first() -> Option<Cell>);
            cells!(@own single() -> Option<Cell>);
            cells!(@own pair() -> Option<[Cell; 2]>);
            cells!(@own is_at_most(count: usize) -> bool);
            cells!(@own single_outside(other: Self) -> Option<Cell>);
            cells!(@own after(cell: Cell) -> Self);
            cells!(@own is_subset(other: Self) -> bool);
            cells!(@own intersects(other: Self) -> bool);
        }
    };
    (@own $method:ident($($argument:ident: $type:ty)?) -> $output:ty) => {
        #[inline(always)]
        fn $method(self $(, $argument: $type)?) -> $output {
            Self::$method(self $(, $argument)?)
        }
    };
}

cells!(CellSet, SIDE, CELLS);
cells!(CornerSet, CORNER_SIDE, CORNER_CELLS);

bit_set! {
    /// Cells of a grid up to 9×9.
    pub(crate) CornerSet(u128) of Cell
}

impl CornerSet {
    #[inline]
    fn single_outside(self, other: Self) -> Option<Cell> {
        if (self.without_first() | self & other).is_empty() { self.first() } else { None }
    }
}

impl CellSet {
    #[inline]
    fn single_outside(self, other: Self) -> Option<Cell> {
        if self.intersects(other) { None } else { self.single() }
    }
}

/// The set must lie in the corner.
impl From<CellSet> for CornerSet {
    #[inline]
    fn from(cells: CellSet) -> Self {
        Self(cells.corner())
    }
}

impl From<CornerSet> for CellSet {
    #[inline]
    fn from(cells: CornerSet) -> Self {
        Self::of_corner(cells.0)
    }
}

impl Layout {
    /// Whether to work on it in [`CornerSet`]s. The browser's engine has only the wide sets, since
    /// every visitor downloads it.
    #[inline(always)]
    pub(crate) fn is_narrow(&self) -> bool {
        !cfg!(target_family = "wasm") && self.size() <= CORNER_SIDE
    }
}

/// Evaluates `$body` with `$cells` as the set for a layout.
macro_rules! in_width {
    ($layout:expr, $cells:ident => $body:expr) => {
        if $layout.is_narrow() {
            type $cells = $crate::grid::CornerSet;
            $body
        } else {
            type $cells = $crate::grid::CellSet;
            $body
        }
    };
}

pub(crate) use in_width;

/// A layout that answers in sets of one width.
#[derive(Debug)]
pub(crate) struct LayoutIn<C>(Layout, PhantomData<C>);

impl<C: Cells> LayoutIn<C> {
    pub fn new(layout: &Layout) -> Self {
        debug_assert!(layout.size() <= C::SIDE);
        Self(layout.clone(), PhantomData)
    }

    #[inline]
    pub fn cells(&self) -> C {
        self.0.cells().into()
    }

    #[inline]
    pub fn cells_of(&self, house: House) -> C {
        self.0.cells_of(house).into()
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> C {
        self.0.peers(cell).into()
    }

    #[inline]
    pub fn cells_of_all(&self, houses: HouseSet) -> C {
        houses.iter().map(|house| self.cells_of(house)).collect()
    }
}

impl<C> Deref for LayoutIn<C> {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        &self.0
    }
}
