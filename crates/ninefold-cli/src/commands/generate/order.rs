//! The options that say what the puzzles are to be like.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::Args;
use ninefold::internal::{Order, read_pattern};
use ninefold::{CellSet, Difficulty, Symmetry, Technique};

use crate::commands::technique;
use crate::input::VariantFlags;
use crate::making::{Grade, symmetries};

#[derive(Args, Clone, Debug)]
pub struct OrderFlags {
    /// How hard they are; any does not grade them [default: medium, or any with --needs, --givens or --pattern]
    #[arg(long, value_parser = Grade::parser(), ignore_case = true, conflicts_with = "rating")]
    level: Option<Grade>,
    /// A range of Sudoku Explainer ratings with both ends included, such as 7.0..7.5
    #[arg(long, value_name = "MIN..MAX", value_parser = rating_range)]
    rating: Option<RangeInclusive<Difficulty>>,
    /// A technique that the explained path uses, and without which easier ones cannot finish
    #[arg(long, value_name = "ID", value_parser = technique)]
    needs: Option<Technique>,
    /// How many givens they have: 30, or a range such as 28..32
    #[arg(long, value_name = "N", value_parser = givens_range)]
    givens: Option<RangeInclusive<usize>>,
    /// Where the givens stand: x for a given and . for a blank, as text or in a file
    #[arg(long, value_parser = pattern, conflicts_with = "givens")]
    pattern: Option<(usize, CellSet)>,
    /// The symmetry of the givens, cages and other clues
    #[arg(long, value_name = "KIND", default_value_t, value_parser = symmetries())]
    symmetry: Symmetry,
    #[command(flatten)]
    variant: VariantFlags,
}

impl From<OrderFlags> for Order {
    fn from(options: OrderFlags) -> Self {
        let OrderFlags { level, rating, needs, givens, pattern, symmetry, variant } = options;
        let (size, rules) = (variant.size, variant.rules.unwrap_or_default());
        let level = level.map(|grade| grade.0);
        Self { size, rules, level, rating, needs, givens, pattern, symmetry }
    }
}

/// Reads `MIN..MAX`, or one value for both. An end that is left out is that of `widest`.
fn range<T: FromStr<Err: ToString> + PartialOrd>(
    text: &str,
    widest: [&str; 2],
) -> Result<RangeInclusive<T>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: &str| {
        if text.is_empty() { open } else { text }.parse().map_err(|error: T::Err| error.to_string())
    };
    let range = end(least, widest[0])?..=end(most.trim_start_matches('='), widest[1])?;
    if range.is_empty() { Err("the lower end comes first".to_owned()) } else { Ok(range) }
}

fn rating_range(text: &str) -> Result<RangeInclusive<Difficulty>, String> {
    range(text, ["1.0", "12.0"])
}

fn givens_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, ["0", "256"]).map_err(|why| format!("{why}; write 30, or a range such as 28..32"))
}

/// The side of a pattern's grid and its cells, from a file or from the argument itself.
fn pattern(argument: &str) -> Result<(usize, CellSet), String> {
    /// Far more than any drawing of a 16×16 takes.
    const LONGEST: u64 = 1 << 16;
    let mut bytes = Vec::new();
    match File::open(argument).and_then(|file| file.take(LONGEST).read_to_end(&mut bytes)) {
        Ok(_) => read_pattern(&bytes),
        Err(error) => read_pattern(argument.as_bytes()).map_err(|why| {
            let is_name = argument.contains(|it: char| it.is_alphabetic() && !"xX".contains(it));
            if is_name { format!("as a file: {error}; as a pattern: {why}") } else { why }
        }),
    }
}
