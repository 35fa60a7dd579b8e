//! The digits above 9, as letters or as numbers.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::Digit;
use ninefold::internal::{Numerals, parse_digit};

/// Reads the value of `--numerals`.
pub fn parser() -> impl TypedValueParser<Value = Numerals> {
    PossibleValuesParser::new(["letters", "numbers"]).map(|name| {
        if name.eq_ignore_ascii_case("numbers") { Numerals::Numbers } else { Numerals::Letters }
    })
}

/// What a choice comes to on a grid of side `size`: numbers only where some have two figures.
pub fn in_force(chosen: Numerals, size: usize) -> Numerals {
    if size > 9 { chosen } else { Numerals::Letters }
}

/// The most characters in a digit.
pub fn figures(numerals: Numerals) -> usize {
    if numerals == Numerals::Numbers { 2 } else { 1 }
}

/// What the letters on a grid of side `size` mean, if it has any.
pub fn key(size: usize) -> Option<String> {
    match (size, Digit::new(size)?) {
        (..=9, _) => None,
        (10, _) => Some("A stands for 10.".to_owned()),
        (_, last) => Some(format!("A to {last} stand for 10 to {size}.")),
    }
}

/// A cage's combination, such as `12A`. Among numbers, `12` alone would be twelve.
pub fn combination(set: &str, numerals: Numerals) -> String {
    let numbers = set.chars().filter_map(parse_digit).map(|digit| digit.get().to_string());
    match numerals {
        Numerals::Letters => set.to_owned(),
        Numerals::Numbers => Vec::from_iter(numbers).join("+"),
    }
}
