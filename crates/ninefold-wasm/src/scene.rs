//! What to draw and say for a step.

use ninefold::internal;
use ninefold::{Candidate, Position, Step};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::board::{Square, index, indices};
use crate::source;

#[derive(Debug, Serialize, Tsify)]
#[serde(remote = "internal::Role", rename_all = "lowercase")]
enum Role {
    Cover,
    Base,
    Off,
    On,
    Fin,
    Removed,
    Placed,
}

/// A digit in a cell.
#[derive(Debug, Serialize, Tsify)]
struct Spot {
    cell: usize,
    digit: usize,
}

#[derive(Debug, Serialize, Tsify)]
struct Mark {
    spot: Spot,
    #[serde(with = "Role")]
    #[tsify(type = "Role")]
    role: internal::Role,
}

/// A house that plays a part.
#[derive(Debug, Serialize, Tsify)]
struct Area {
    cells: Vec<usize>,
    #[serde(with = "Role")]
    #[tsify(type = "Role")]
    role: internal::Role,
}

#[derive(Debug, Serialize, Tsify)]
struct Link {
    from: Vec<Spot>,
    to: Vec<Spot>,
    strong: bool,
}

#[derive(Debug, Serialize, Tsify)]
struct Detail {
    depth: usize,
    text: String,
}

/// The library's scene, with the position that it is drawn on.
#[derive(Debug, Serialize, Tsify)]
pub struct Scene {
    /// The id of its technique; none for a mistake.
    technique: Option<String>,
    title: String,
    clue: String,
    focus: Vec<usize>,
    text: String,
    notation: Option<String>,
    details: Vec<Detail>,
    marks: Vec<Mark>,
    houses: Vec<Area>,
    cells: Vec<usize>,
    links: Vec<Link>,
    squares: Vec<Square>,
    source: String,
}

impl Scene {
    pub fn new(
        scene: internal::Scene,
        technique: Option<&str>,
        position: &Position,
    ) -> Result<Self, JsError> {
        let layout = position.layout();
        let spot =
            |Candidate { cell, digit }| Spot { cell: index(layout, cell), digit: digit.get() };
        let spots = |group: Vec<Candidate>| group.into_iter().map(spot).collect();
        let area = |(house, role)| Area { cells: indices(layout, layout.cells_of(house)), role };
        let link =
            |internal::Link { from, to, strong }| Link { from: spots(from), to: spots(to), strong };
        let detail = |internal::Detail { depth, text }| Detail { depth, text };
        let mark = |(candidate, role)| Mark { spot: spot(candidate), role };
        Ok(Self {
            technique: technique.map(str::to_owned),
            title: scene.title,
            clue: scene.clue,
            focus: indices(layout, scene.focus),
            text: scene.text,
            notation: scene.notation,
            details: scene.details.into_iter().map(detail).collect(),
            marks: scene.marks.into_iter().map(mark).collect(),
            houses: scene.houses.into_iter().map(area).collect(),
            cells: indices(layout, scene.cells),
            links: scene.links.into_iter().map(link).collect(),
            squares: Square::of_position(position),
            source: source::of(position, None)?,
        })
    }

    pub fn of_step((position, step): (Position, &Step)) -> Result<Self, JsError> {
        Self::new(internal::Scene::of(step, &position), Some(step.technique().id()), &position)
    }
}
