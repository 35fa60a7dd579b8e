//! The editor's tools for constraints.

use ninefold::internal::{Failure, Gesture, Tool, Variant};
use ninefold::{Cell, Constraint, Digit, Layout, Rules};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, Thrown, answer, given, parse};

/// A kind of constraint, and how it is drawn.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ToolView {
    /// For a rule of the whole grid, this is also its constraint.
    id: String,
    name: String,
    sentence: &'static str,
    instruction: String,
    gesture: Gesture,
    takes_number: bool,
    takes_digits: bool,
    /// Whether the variant that was asked about names its rule.
    is_named: bool,
}

/// Every tool, for a variant with these rules.
#[wasm_bindgen]
pub fn tools(rules: &str) -> Result<Vec<Ts<ToolView>>, Thrown> {
    let rules = parse(rules)?;
    let view = |tool: Tool| ToolView {
        id: tool.kind().to_string(),
        name: tool.name(),
        sentence: tool.kind().sentence(),
        instruction: tool.instruction(),
        gesture: tool.gesture(),
        takes_number: tool.takes_number(),
        takes_digits: tool.takes_digits(),
        is_named: tool.serves(rules),
    };
    Tool::all().map(view).map(answer).collect()
}

/// A constraint on the editor's grid.
#[derive(Debug, Serialize, Tsify)]
pub struct Drawn {
    /// As in a puzzle's line.
    text: String,
    tool: String,
    /// Each of its lists of cells.
    parts: Vec<Vec<Cell>>,
    /// Its numbers, as they were typed.
    typed: String,
}

impl Drawn {
    pub fn of(constraint: &Constraint) -> Self {
        let typed = |&number: &u16| match Digit::new(number.into()) {
            Some(digit) if Tool::of(constraint).takes_digits() => digit.to_string(),
            _ => number.to_string(),
        };
        Self {
            text: constraint.to_string(),
            tool: constraint.kind().to_string(),
            parts: constraint.parts().map(<[Cell]>::to_vec).collect(),
            typed: constraint.numbers().iter().map(typed).collect(),
        }
    }
}

/// What has been drawn and typed with a tool.
#[derive(Debug, Deserialize, Tsify)]
pub struct Stroke {
    size: usize,
    tool: String,
    cells: Vec<Cell>,
    /// Where a copy of the cells starts.
    #[tsify(optional)]
    copy: Option<Cell>,
    typed: String,
}

/// What a stroke amounts to. Nothing is drawn while it is too short to tell.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Composed {
    drawn: Option<Drawn>,
    /// Why it cannot stand on the grid.
    fault: Option<String>,
    /// Whether typing on would mend that.
    is_unfinished: bool,
}

/// Makes a constraint of a stroke.
#[wasm_bindgen]
pub fn compose(stroke: Ts<Stroke>) -> Answer<Composed> {
    let Stroke { size, tool, cells, copy, typed } = given(stroke)?;
    let tool = Tool::of(&parse(&tool)?);
    let grid = Variant { size, rules: Rules::JIGSAW }.boxed_layout().map_err(Failure::invalid)?;
    let Some(drawn) = tool.draw(size, &cells, copy, &typed) else {
        return answer(Composed::default());
    };
    let fault = fault(&grid, drawn.clone());
    let mends = |more: u8| {
        let longer = tool.draw(size, &cells, copy, &format!("{typed}{more}"));
        longer.is_some_and(|longer| self::fault(&grid, longer).is_none())
    };
    let is_unfinished =
        fault.is_some() && if typed.is_empty() { tool.needs_number() } else { (0..=9).any(mends) };
    answer(Composed { drawn: Some(Drawn::of(&drawn)), fault, is_unfinished })
}

fn fault(grid: &Layout, constraint: Constraint) -> Option<String> {
    grid.with([constraint]).err().map(|error| error.to_string())
}
