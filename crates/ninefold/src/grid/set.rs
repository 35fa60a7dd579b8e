//! What the bit sets of cells, digits and houses have in common.

/// Defines `$name`, a set of `$item` held in the integer `$bits`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $vis:vis $name:ident($bits:ty) of $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        $vis struct $name(pub(crate) $bits);

        impl $name {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.0 & Self::from(item).0 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                if self.without_first().is_empty() { self.first() } else { None }
            }

            /// The members, lowest first.
            #[inline]
            pub fn iter(self) -> Iter {
                Iter(self)
            }

            /// The members, if there are exactly two.
            #[inline]
            #[allow(dead_code, reason = "not every kind of set needs it")]
            pub(crate) fn pair(self) -> Option<[$item; 2]> {
                let second = self.without_first().single()?;
                Some([self.first()?, second])
            }

            #[inline]
            fn zip(self, other: Self, join: impl Fn($bits, $bits) -> $bits) -> Self {
                Self(join(self.0, other.0))
            }

            #[inline]
            pub(crate) const fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// Whether there are no more than `count` members. For a few, this beats counting them
            /// on a CPU that may lack the instruction.
            #[inline]
            #[allow(dead_code, reason = "not every kind of set needs it")]
            pub(crate) fn is_at_most(self, count: usize) -> bool {
                (0..count).fold(self, |rest, _| rest.without_first()).is_empty()
            }

            /// The members that are higher than `item`.
            #[inline]
            #[allow(dead_code, reason = "not every kind of set needs it")]
            pub(crate) fn after(self, item: $item) -> Self {
                Self(self.0 & (!1 << item.index()))
            }
        }

        /// The members of a set, lowest first.
        #[derive(Clone, Debug)]
        $vis struct Iter($name);

        impl Iterator for Iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0 = self.0.without_first();
                Some(item)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl From<$item> for $name {
            #[inline]
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        super::set::set_traits!($name of $item, Iter);
    };
}

/// The operators and conversions of a set that has `EMPTY`, `iter` and `zip`.
macro_rules! set_traits {
    ($name:ident of $item:ident, $iter:ident) => {
        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl<T: Into<$name>> FromIterator<T> for $name {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | item)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        super::set::set_traits!(@operator $name, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        super::set::set_traits!(@operator $name, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        super::set::set_traits!(@operator $name, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        super::set::set_traits!(@operator $name, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $name:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident,
        |$a:ident, $b:ident| $result:expr) => {
        impl<T: Into<$name>> std::ops::$op<T> for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                self.zip(other.into(), |$a, $b| $result)
            }
        }

        impl<T: Into<$name>> std::ops::$assign<T> for $name {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use {bit_set, set_traits};
