//! What commands share in asking for new puzzles.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::internal::{Variant, list};
use ninefold::{Level, Symmetry};
use ninefold_game::NewGame;

use crate::input::VariantFlags;

impl VariantFlags {
    /// What to make: a classic 9×9 but for what the flags say.
    pub fn chosen(self) -> Variant {
        Variant { size: self.size.unwrap_or(9), rules: self.rules.unwrap_or_default() }
    }
}

/// A level, or none for `any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade(pub Option<Level>);

impl Grade {
    pub fn parse(name: &str) -> Result<Self, String> {
        if name.eq_ignore_ascii_case("any") {
            Ok(Self(None))
        } else {
            name.parse().map(|level| Self(Some(level))).map_err(|error| format!("{error}"))
        }
    }

    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()).chain(["any"]))
            .try_map(|name| Self::parse(&name))
    }

    /// A fresh game at this grade, or at the variant's usual level.
    pub fn fresh(grade: Option<Self>, variant: Variant, seed: u64) -> NewGame {
        NewGame::Fresh(variant, grade.map_or(Some(variant.usual_level()), |grade| grade.0), seed)
    }
}

/// The help of `--rules`. More rules can be made than can be added to a puzzle that is read.
pub fn rules_help() -> String {
    let names = Variant::drawn_rules().chain(Variant::all_rules().map(|(name, _)| name));
    format!("classic, {}; a comma combines them", list(names, "or"))
}

pub fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
        .try_map(|name| name.parse::<Symmetry>())
}

/// A seed that differs from run to run, and is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000_000
}
