//! What there is to choose from: variants, levels and techniques.

use ninefold::internal::{Failure, Lesson, Slide, Variant, capital, rule_sentences};
use ninefold::{Family, Layout, Level, Rules, Technique};
use ninefold_game::{NewGame, kinds, shapes};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, Thrown, answer, date, parse};

/// A variant, with all that is said of it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    name: String,
    /// Its name without its shape. It is empty unless it comes from [`offers`].
    kind: String,
    /// Its size, and whether its boxes are tall.
    shape: String,
    size: usize,
    /// As `--rules` takes them.
    rules: String,
    /// The rules in words. The first sentence is about the houses.
    explained: Vec<String>,
    /// The heading that a menu lists it under.
    group: &'static str,
    /// Whether each puzzle has regions of its own, which its setter must draw.
    has_map: bool,
}

impl Offer {
    /// The variant of a puzzle, with the rules that it really has.
    pub fn of_layout(layout: &Layout) -> Self {
        Self { explained: rule_sentences(layout), ..Self::of(Variant::of(layout)) }
    }

    fn of(variant: Variant) -> Self {
        let (houses, all) = (variant.explained(), variant.described());
        let others = all.strip_prefix(&houses).map(str::trim).filter(|rest| !rest.is_empty());
        let tall = if variant.rules.contains(Rules::TALL_BOXES) { ", tall boxes" } else { "" };
        Self {
            name: capital(&variant.to_string()),
            kind: String::new(),
            shape: format!("{0}×{0}{tall}", variant.size),
            size: variant.size,
            rules: variant.rules.to_string(),
            group: match variant.rules.contains(Variant::KILLER.rules) {
                true => "Killer",
                false if others.is_none() => "Standard",
                false => "More rules",
            },
            explained: [houses].into_iter().chain(others.map(str::to_owned)).collect(),
            has_map: variant.has_map(),
        }
    }
}

/// Each kind of puzzle in each of its shapes.
#[wasm_bindgen]
pub fn offers() -> Result<Vec<Ts<Offer>>, Thrown> {
    let offer =
        |kind: Variant, shape| Offer { kind: capital(&kind.to_string()), ..Offer::of(shape) };
    kinds().flat_map(|kind| shapes(kind).map(move |shape| answer(offer(kind, shape)))).collect()
}

/// The levels at which a variant can be made, if any. Telling may take a short search.
#[wasm_bindgen]
pub fn levels(size: usize, rules: &str) -> Result<Vec<String>, Thrown> {
    Ok(Variant { size, rules: parse(rules)? }.levels().iter().map(Level::to_string).collect())
}

/// The level of the puzzle of a date, written like 2026-12-25.
#[wasm_bindgen(js_name = dailyLevel)]
pub fn daily_level(day: &str) -> Result<String, Thrown> {
    Ok(NewGame::daily_level(date(day)?).to_string())
}

/// A family of techniques.
#[derive(Debug, Serialize, Tsify)]
pub struct Topics {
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
pub fn chapters() -> Result<Vec<Ts<Topics>>, Thrown> {
    let topic = |technique: &Technique| Topic {
        id: technique.id().to_owned(),
        name: technique.name().to_owned(),
        text: Lesson::paragraph(*technique).unwrap_or_default().to_owned(),
    };
    let chapter = |&family: &Family| {
        let members = Technique::ALL.iter().filter(|technique| technique.family() == family);
        answer(Topics { name: family.name().to_owned(), topics: members.map(topic).collect() })
    };
    Family::ALL.iter().map(chapter).collect()
}

/// The worked example of the technique with this id.
#[wasm_bindgen]
pub fn example(technique: &str) -> Answer<Slide> {
    let Lesson { position, step, .. } =
        Lesson::of(parse(technique)?).ok_or(Failure::invalid("it has no example"))?;
    answer((position, &step).into())
}
