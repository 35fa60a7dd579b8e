use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Candidate, Cell, CellSet, Cells, Digit, DigitSet};

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Candidates<C: Cells = CellSet>(C::PerDigit);

impl<C: Cells> Candidates<C> {
    pub const EMPTY: Self = Self(C::NONE_PER_DIGIT);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: impl Into<C>, digits: impl Into<DigitSet>) -> Self {
        let (mut set, cells) = (Self::EMPTY, cells.into());
        for digit in digits.into() {
            set[digit] = cells;
        }
        set
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit] |= candidate.cell;
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit] -= candidate.cell;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn cells(&self) -> C {
        self.0.as_ref().iter().copied().collect()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(C::SIDE).iter().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        DigitSet::up_to(C::SIDE).iter().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The members, digit by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<C> {
        self.0.into_iter().enumerate().flat_map(|(digit, cells)| {
            cells.iter().map(move |cell| Candidate::new(cell, Digit::from_index(digit)))
        })
    }

    /// The same in another width, which must hold them.
    #[inline]
    pub fn cast<To: Cells>(&self) -> Candidates<To> {
        let mut cast = Candidates::<To>::EMPTY;
        for (to, from) in cast.0.as_mut().iter_mut().zip(self.0.as_ref()) {
            *to = from.wide().into();
        }
        cast
    }

    /// The members, cell by cell.
    pub fn sorted(&self) -> Vec<Candidate> {
        let within =
            |cell| self.digits_in(cell).iter().map(move |digit| Candidate::new(cell, digit));
        self.cells().iter().flat_map(within).collect()
    }

    #[inline]
    fn combine(mut self, other: Self, operator: impl Fn(C, C) -> C) -> Self {
        for (own, &other) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
            *own = operator(*own, other);
        }
        self
    }
}

impl<C: Cells> Default for Candidates<C> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<C: Cells> Index<Digit> for Candidates<C> {
    type Output = C;

    #[inline]
    fn index(&self, digit: Digit) -> &C {
        &self.0.as_ref()[digit.index()]
    }
}

impl<C: Cells> IndexMut<Digit> for Candidates<C> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut C {
        &mut self.0.as_mut()[digit.index()]
    }
}

impl<C: Cells> BitOr for Candidates<C> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<C: Cells> BitAnd for Candidates<C> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<C: Cells> Sub for Candidates<C> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a - b)
    }
}

impl<C: Cells> BitOrAssign for Candidates<C> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<C: Cells> SubAssign for Candidates<C> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<C: Cells> From<Candidate> for Candidates<C> {
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.cell, candidate.digit)
    }
}

impl<C: Cells> FromIterator<Candidate> for Candidates<C> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl<C: Cells> fmt::Debug for Candidates<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.sorted()).finish()
    }
}

impl<C: Cells> Serialize for Candidates<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.sorted())
    }
}

impl<'de> Deserialize<'de> for Candidates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Candidate>::deserialize(deserializer)?.into_iter().collect())
    }
}
