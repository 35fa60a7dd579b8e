//! How small, thin and pale print may be.

use super::drawing::{BLACK, Grey, SOFT, Type, WHITE};

/// The most of its cell that a digit's type may take.
pub const FULLEST_CELL: f32 = 0.72;

/// Lower limits, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Legibility {
    pub least_type: f32,
    pub least_line: f32,
    /// The cell that a puzzle should have, to be written in.
    pub least_cell: f32,
    /// The ink of what matters less.
    pub soft: Grey,
    palest: Grey,
    /// Who sets `least_type`, for messages.
    pub demanded_by: &'static str,
}

impl Legibility {
    pub const HOME: Self = Self {
        least_type: 0.0,
        least_line: 0.3,
        least_cell: 22.0,
        soft: SOFT,
        palest: WHITE,
        demanded_by: "",
    };

    /// KDP's limits. The type is black, because a press screens grey into dots.
    pub const PRESS: Self = Self {
        least_type: 7.0,
        least_line: 0.75,
        least_cell: 24.0,
        soft: BLACK,
        palest: 229,
        demanded_by: "Amazon KDP",
    };

    pub const LARGE_PRINT: Self =
        Self { least_type: 16.0, least_cell: 32.0, demanded_by: "large print", ..Self::PRESS };

    /// Black type of this size, or the least that is allowed.
    pub fn plain(self, size: f32) -> Type {
        Type::regular(size.max(self.least_type), BLACK)
    }

    /// The same, for what matters less.
    pub fn quiet(self, size: f32) -> Type {
        Type { grey: self.soft, ..self.plain(size) }
    }

    /// A grey that is either no ink or enough to print.
    pub fn tint(self, grey: Grey) -> Grey {
        if grey == WHITE { WHITE } else { grey.min(self.palest) }
    }

    /// A warning, if a document's smallest type is too small.
    pub fn shortfall(self, smallest: f32) -> Option<String> {
        let Self { least_type, demanded_by, .. } = self;
        (smallest < least_type - 0.05).then(|| {
            format!(
                "some clues or rules are in {smallest:.1} pt, and {demanded_by} asks for \
                {least_type} pt; they grow with the paper, and with fewer puzzles on a page"
            )
        })
    }
}
