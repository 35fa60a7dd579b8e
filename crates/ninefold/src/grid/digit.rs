use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::SIDE;
use super::set::bit_set;

/// A digit that a cell can hold, from 1 to 16. Those above 9 display as the letters A to G.
///
/// ```
/// use ninefold::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// assert_eq!(Digit::new(12).unwrap().to_string(), "C");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if any supported grid has it.
    pub fn new(value: usize) -> Option<Self> {
        (1..=SIDE).contains(&value).then(|| Self::from_index(value - 1))
    }

    /// The digit's value.
    pub const fn get(self) -> usize {
        self.index() + 1
    }

    /// From 1 to 9 only, since a letter depends on the symbols in use.
    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as usize)
    }

    pub(crate) const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index() % SIDE] as char
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The digit that displays as this symbol: 1 to 9, or A to G in either case.
pub fn parse_digit(symbol: char) -> Option<Digit> {
    Digit::new(symbol.to_digit(SIDE as u32 + 1)? as usize)
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = usize::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| de::Error::custom(format!("{value} is not a digit")))
    }
}

bit_set! {
    /// A set of digits, with the operators `|`, `&`, `^` and `-`.
    ///
    /// ```
    /// use ninefold::{Digit, DigitSet};
    ///
    /// let odd: DigitSet = [1, 3, 5].into_iter().filter_map(Digit::new).collect();
    /// assert_eq!(odd.to_string(), "135");
    /// ```
    pub DigitSet(u16) of Digit
}

impl DigitSet {
    /// The digits from 1 to `size`.
    pub(crate) const fn up_to(size: usize) -> Self {
        Self(((1_u32 << size) - 1) as u16)
    }

    /// The highest.
    #[inline]
    pub(crate) fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}
