//! New puzzles for a printed sheet, and the words above them.

use ninefold::internal::{Distinct, Picture, Snapshot, Variant, rule_sentences};
use ninefold::{Generator, Puzzle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::drawing::Drawing;
use crate::{Answer, Thrown, answer, given, parse, seed};

/// So many repeats in a row are taken to mean that there are no other puzzles of a kind.
const MOST_REPEATS: usize = 100;

/// The puzzles that a sheet asks for, and how far it has come.
#[derive(Debug, Deserialize, Tsify)]
pub struct Order {
    size: usize,
    rules: String,
    level: String,
    seed: String,
    /// Which of the seed's puzzles to try first.
    index: usize,
    /// Those that it has already, each as a line.
    made: Vec<String>,
}

/// A puzzle for a sheet.
#[derive(Debug, Serialize, Tsify)]
pub struct Made {
    /// Its place among its seed's puzzles.
    index: usize,
    position: Snapshot,
    solution: String,
}

/// The seed's next puzzle that is none of those already made, if there seems to be one.
#[wasm_bindgen(js_name = nextPuzzle)]
pub fn next_puzzle(order: Ts<Order>) -> Result<Option<Ts<Made>>, Thrown> {
    let order = given(order)?;
    let generator = Generator::new(seed(&order.seed)?)
        .variant(order.size, parse(&order.rules)?)
        .level(parse(&order.level)?);
    let mut distinct = Distinct::default();
    for line in &order.made {
        distinct.is_new(&parse::<Puzzle>(line)?);
    }
    for index in order.index..order.index.saturating_add(MOST_REPEATS) {
        let puzzle = generator.puzzle(index as u64)?;
        if distinct.is_new(&puzzle) {
            let solution = puzzle.solve()?.to_string();
            let position = Snapshot::of(&puzzle.into());
            return answer(Made { index, position, solution }).map(Some);
        }
    }
    Ok(None)
}

/// Whether a variant's digits can be printed as shapes.
#[wasm_bindgen(js_name = suitsShapes)]
pub fn suits_shapes(size: usize, rules: &str) -> Result<bool, Thrown> {
    let layout = Variant { size, rules: parse(rules)? }.boxed_layout();
    Ok(layout.is_ok_and(|layout| Picture::suits_shapes(&layout)))
}

/// Whom a sheet's words are for.
#[derive(Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Wording {
    Usual,
    Simple,
    /// Simple, and about shapes.
    Shapes,
}

/// What to do with a puzzle.
#[derive(Debug, Serialize, Tsify)]
pub struct Instructions {
    sentences: Vec<String>,
    /// The shapes that they speak of, along a grid's first row.
    key: Option<Drawing>,
}

#[wasm_bindgen]
pub fn instructions(position: Ts<Snapshot>, wording: Ts<Wording>) -> Answer<Instructions> {
    let position = given(position)?.position()?;
    let (layout, wording) = (position.layout(), given(wording)?);
    let has_shapes = wording == Wording::Shapes;
    answer(Instructions {
        sentences: match wording {
            Wording::Usual => rule_sentences(layout),
            Wording::Simple | Wording::Shapes => Picture::new(layout).instructions(has_shapes),
        },
        key: has_shapes.then(|| Drawing::of(&Picture::key_of_shapes(layout), layout)),
    })
}
