//! What there is to choose from: variants, levels and techniques.

use ninefold::internal::{Lesson, Order, Variant, capital};
use ninefold::{Family, Level, Technique};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Grid;
use crate::scene::Scene;
use crate::{Answer, answer, answers};

/// A variant that a menu offers.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    name: String,
    size: usize,
    /// As `--rules` takes them.
    rules: String,
    explained: String,
    levels: Vec<String>,
    usual_level: String,
}

/// The variants to offer, classic first.
#[wasm_bindgen]
pub fn offers() -> Result<Vec<Ts<Offer>>, JsError> {
    answers(Variant::OFFERED.iter().map(|variant| Offer {
        name: capital(&variant.to_string()),
        size: variant.size,
        rules: variant.rules.to_string(),
        explained: variant.explained(),
        levels: variant.levels().iter().map(Level::to_string).collect(),
        usual_level: variant.usual_level().to_string(),
    }))
}

/// The level of the puzzle of a date, written like 2026-12-25.
#[wasm_bindgen(js_name = dailyLevel)]
pub fn daily_level(date: &str) -> Result<String, JsError> {
    Ok(Order::daily_level(date.parse()?).to_string())
}

/// A family of techniques.
#[derive(Debug, Serialize, Tsify)]
pub struct Chapter {
    name: String,
    topics: Vec<Topic>,
}

/// A technique, taught in a paragraph.
#[derive(Debug, Serialize, Tsify)]
struct Topic {
    id: String,
    name: String,
    text: String,
}

/// Every technique, family by family.
#[wasm_bindgen]
pub fn chapters() -> Result<Vec<Ts<Chapter>>, JsError> {
    let topic = |technique: &Technique| Topic {
        id: technique.id().to_owned(),
        name: technique.name().to_owned(),
        text: Lesson::paragraph(*technique).unwrap_or_default().to_owned(),
    };
    answers(Family::ALL.iter().map(|&family| {
        let members = Technique::ALL.iter().filter(|technique| technique.family() == family);
        Chapter { name: family.name().to_owned(), topics: members.map(topic).collect() }
    }))
}

/// A technique at work.
#[derive(Debug, Serialize, Tsify)]
pub struct Example {
    grid: Grid,
    scene: Scene,
}

/// The worked example of the technique with this id.
#[wasm_bindgen]
pub fn example(technique: &str) -> Answer<Example> {
    let Lesson { position, step, .. } =
        Lesson::of(technique.parse()?).ok_or_else(|| JsError::new("it has no example"))?;
    answer(Example { grid: Grid::of(position.layout()), scene: Scene::of_step((position, &step))? })
}
