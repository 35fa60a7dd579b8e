//! Sudoku Explainer's own names for its steps.

use super::Rating;
use crate::proof::Technique::{self, *};

/// What tells apart the steps that one technique of the catalogue stands for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Variety {
    /// The technique and the value say it all.
    Plain,
    Cycle,
    /// A rectangle, loop or grave of so many cells, and its type.
    Deadly {
        cells: usize,
        kind: Kind,
    },
    /// What its cases are those of, and the value at which its finder starts, in tenths.
    Forcing {
        cases: &'static str,
        base: u16,
    },
}

/// The types of a deadly pattern, in the order in which they are preferred.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    One,
    Two,
    /// Type 3, with the size of its subset.
    Naked(usize),
    Hidden(usize),
    Four,
}

impl Kind {
    pub fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Naked(_) | Self::Hidden(_) => 3,
            Self::Four => 4,
        }
    }
}

impl Rating {
    /// What Sudoku Explainer calls the hardest step, in a puzzle that has only houses.
    pub(crate) fn se_name(&self) -> Option<String> {
        let technique = self.technique?;
        Some(match (self.variety, technique) {
            (Variety::Plain, _) => plain(technique, self.er.0)?.to_owned(),
            (Variety::Cycle, XChain) => "Bidirectional X-Cycle".to_owned(),
            (Variety::Cycle, XyChain) => "Bidirectional Y-Cycle".to_owned(),
            (Variety::Cycle, _) => "Bidirectional Cycle".to_owned(),
            (Variety::Deadly { kind, .. }, Bug) => deadly("BUG", kind),
            (Variety::Deadly { cells: 4, kind }, _) => deadly("Unique Rectangle", kind),
            (Variety::Deadly { cells: 6, kind }, _) => deadly("Unique Loop", kind),
            (Variety::Deadly { cells, kind }, _) => deadly(&format!("Unique Loop {cells}"), kind),
            (Variety::Forcing { .. }, Nishio) => "Nishio Forcing Chains".to_owned(),
            (Variety::Forcing { cases, .. }, ForcingChain) => format!("{cases} Forcing Chains"),
            (Variety::Forcing { cases, base }, _) => {
                format!("Dynamic {cases} Forcing Chains{}", nesting(base))
            }
        })
    }
}

fn plain(technique: Technique, tenths: u16) -> Option<&'static str> {
    Some(match (technique, tenths) {
        (FullHouse | HiddenSingle, _) => "Hidden Single",
        (NakedSingle, _) => "Naked Single",
        (Pointing, 17) => "Direct Pointing",
        (Pointing, _) => "Pointing",
        (Claiming, 19) => "Direct Claiming",
        (Claiming, _) => "Claiming",
        (HiddenPair, 20) => "Direct Hidden Pair",
        (HiddenPair, _) => "Hidden Pair",
        (HiddenTriple, 25) => "Direct Hidden Triplet",
        (HiddenTriple, _) => "Hidden Triplet",
        (HiddenQuad, _) => "Hidden Quad",
        (NakedPair, _) => "Naked Pair",
        (NakedTriple, _) => "Naked Triplet",
        (NakedQuad, _) => "Naked Quad",
        (XWing, _) => "X-Wing",
        (Swordfish, _) => "Swordfish",
        (Jellyfish, _) => "Jellyfish",
        (XyWing, _) => "XY-Wing",
        (XyzWing, _) => "XYZ-Wing",
        (AlignedExclusion, 62) => "Aligned Pair Exclusion",
        (AlignedExclusion, _) => "Aligned Triplet Exclusion",
        (TurbotFish, _) => "Turbot Fish",
        (XChain, _) => "Forcing X-Chain",
        (Aic, _) => "Forcing Chain",
        _ => return None,
    })
}

fn deadly(pattern: &str, kind: Kind) -> String {
    let subset = |sort: &str, size: usize| {
        let sizes = ["Pair", "Triplet", "Quad", "Quintuplet", "Sextuplet"];
        format!(" (w/{sort} {})", sizes.get(size.wrapping_sub(2)).unwrap_or(&"Set"))
    };
    let with = match kind {
        Kind::Naked(size) => subset("Naked", size),
        Kind::Hidden(size) => subset("Hidden", size),
        _ => String::new(),
    };
    format!("{pattern} type {}{with}", kind.number())
}

fn nesting(base: u16) -> &'static str {
    match base {
        ..90 => "",
        90..95 => " (+)",
        95..100 => " (+ Forcing Chains)",
        100..105 => " (+ Multiple Forcing Chains)",
        105..110 => " (+ Dynamic Forcing Chains)",
        110.. => " (+ Dynamic Forcing Chains (+ Forcing Chains))",
    }
}
