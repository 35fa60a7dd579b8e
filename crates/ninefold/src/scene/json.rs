//! A step with its words, as scripts get it.

use serde::Serialize;

use super::Scene;
use crate::grid::Position;
use crate::proof::Step;

/// Serializes as the step with `name`, `text` and, for a chain, `notation`.
#[derive(Debug, Serialize)]
pub struct StepJson<'a> {
    #[serde(flatten)]
    step: &'a Step,
    name: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
}

/// Each step, told in the position beside it.
pub fn steps_json<'a>(walk: impl Iterator<Item = (Position, &'a Step)>) -> Vec<StepJson<'a>> {
    walk.map(|(position, step)| {
        let Scene { title, text, notation, .. } = Scene::of(step, &position);
        StepJson { step, name: title, text, notation }
    })
    .collect()
}
