//! The size of a page.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::drawing::{Area, INCH, MILLIMETRE};

/// From a pocket book to A0.
const SIDES: RangeInclusive<f32> = 100.0 * MILLIMETRE..=1200.0 * MILLIMETRE;
const UNITS: [(&str, f32); 3] = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH)];

/// A width and a height in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const A4: Self = Self::new(210.0, 297.0, MILLIMETRE);
    /// The commonest size of paperback.
    pub const TRADE: Self = Self::new(6.0, 9.0, INCH);

    const fn new(width: f32, height: f32, unit: f32) -> Self {
        Self { width: width * unit, height: height * unit }
    }

    /// What is left inside a margin.
    pub(super) fn within(self, margin: f32) -> Area {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Area { left: margin, top: margin, width, height }
    }

    fn measured(text: &str) -> Option<Self> {
        let in_unit = |(name, unit)| Some((text.strip_suffix(name)?, name, unit));
        let (sides, name, unit) = UNITS.into_iter().find_map(in_unit).unwrap_or((text, "", INCH));
        let (width, height) = sides.split_once(['x', '×'])?;
        let width = width.strip_suffix(name).unwrap_or(width);
        Some(Self::new(width.parse().ok()?, height.parse().ok()?, unit))
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let paper = match text.to_ascii_lowercase().replace(' ', "").as_str() {
            "a4" => Self::A4,
            "a5" => Self::new(148.0, 210.0, MILLIMETRE),
            "letter" => Self::new(8.5, 11.0, INCH),
            sides => Self::measured(sides).ok_or(
                "use a4, a5, letter, or a width and height such as 6x9, 5.5x8.5in or 148x210mm",
            )?,
        };
        match SIDES.contains(&paper.width) && SIDES.contains(&paper.height) {
            true => Ok(paper),
            false => Err("each side must be 100 to 1200 mm; one without mm or cm is in inches"),
        }
    }
}

#[test]
fn a_size_has_a_name_or_two_sides() {
    let points = |text: &str| {
        text.parse().ok().map(|Paper { width, height }| [width.round(), height.round()])
    };
    for a5 in ["A5", "148x210mm", "14.8 × 21 cm", "148mmx210mm"] {
        assert_eq!(points(a5), Some([420.0, 595.0]), "{a5}");
    }
    assert_eq!(["6x9", "5.5X8.5in"].map(points), [Some([432.0, 648.0]), Some([396.0, 612.0])]);
    for absurd in ["", "a9", "6", "6x", "148x210", "6x9mm", "-6x9", "nanxnan", "infx9", "6inx9cm"] {
        assert_eq!(points(absurd), None, "{absurd}");
    }
}
