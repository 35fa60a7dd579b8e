//! Pictures, painted for the eye and for a screen reader.

use ninefold::internal::{
    Margin, Numerals, Picture, ProofCursor, Role, Scene, Snapshot, Tile, captions, clues,
    parse_digit, svg,
};
use ninefold::{Cell, CellSet, Digit, Layout};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, answer, given};

/// A painted board.
#[derive(Debug, Serialize, Tsify)]
pub struct Drawing {
    size: usize,
    margin: Margin,
    elements: Vec<svg::Element>,
    /// Each cell in words, in reading order.
    cells: Vec<String>,
}

impl Drawing {
    pub fn of(picture: &Picture, layout: &Layout) -> Self {
        Self::captioned(picture, layout, true)
    }

    /// Without captions, nothing is said of the layout's houses.
    pub fn captioned(picture: &Picture, layout: &Layout, has_captions: bool) -> Self {
        let tiles = picture.tiles();
        let captions = Vec::from_iter(captions(layout).filter(|_| has_captions));
        let describe = |cell: Cell| {
            let labels = captions.iter().filter(|caption| caption.cells.contains(cell));
            let mut labels: Vec<String> = labels.map(|caption| caption.label.clone()).collect();
            // A map that is still being drawn has labels, but no captions yet.
            let drawn = tiles[cell].label.as_ref().map(|label| format!("region {label}"));
            labels.extend(drawn.filter(|drawn| !labels.contains(drawn)));
            labels.extend(clues(layout, cell).map(|clue| clue.label));
            let wrong = tiles[cell].grounds.contains(&Role::Fault).then(|| "wrong".to_owned());
            let words = contents(&tiles[cell], picture.numerals()).chain(labels).chain(wrong);
            format!(
                "Row {}, column {}: {}",
                cell.row(),
                cell.col(),
                Vec::from_iter(words).join(", ")
            )
        };
        Self {
            size: picture.size,
            margin: picture.margin,
            elements: svg::elements(picture),
            cells: tiles.cells().iter().map(describe).collect(),
        }
    }

    /// Adds to the words of some cells.
    pub fn remark(&mut self, cells: CellSet, remark: &str) {
        for cell in cells {
            if let Some(words) = self.cells.get_mut((cell.row() - 1) * self.size + cell.col() - 1) {
                words.extend([", ", remark]);
            }
        }
    }
}

fn contents(tile: &Tile, numerals: Numerals) -> impl Iterator<Item = String> {
    let name_of = |role| match role {
        Role::Proposed => "",
        Role::RuledOut => "ruled out",
        Role::Note { is_corner: true, .. } => "corner notes",
        _ => "notes",
    };
    let notes = |name: &str| {
        let notes = tile.notes.iter().filter(|note| name_of(note.1) == name);
        let notes: String = notes.map(|note| format!(" {}", numerals.spell(note.0))).collect();
        (!notes.is_empty()).then(|| format!("{name}{notes}"))
    };
    let ground = |role: &Role| match role {
        Role::Pair => Some("two candidates".to_owned()),
        Role::Paint(colour) => Some(format!("colour {colour}")),
        _ => None,
    };
    let painted = move |&(digit, role): &(Digit, Role)| match role {
        Role::Note { paint: Some(colour), .. } => {
            Some(format!("note {} in colour {colour}", numerals.spell(digit)))
        }
        _ => None,
    };
    let words = [
        Some(tile.digit.map_or("empty".to_owned(), |(digit, _)| numerals.spell(digit))),
        matches!(tile.digit, Some((_, Role::Given))).then(|| "given".to_owned()),
        notes("notes"),
        notes("corner notes"),
        notes("ruled out"),
    ];
    let colours = tile.notes.iter().map(painted).chain(tile.grounds.iter().map(ground));
    words.into_iter().chain(colours).flatten()
}

/// How much of a position is written.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Shown {
    Puzzle,
    Digits,
    Candidates,
    /// The puzzle, filled in with these digits in reading order.
    Solution(String),
}

/// A board to study, outside any game.
#[derive(Debug, Deserialize, Tsify)]
pub struct Figure {
    position: Snapshot,
    shown: Shown,
    #[tsify(optional)]
    scene: Option<Scene>,
    /// The line of the scene's proof that is drawn in its place.
    #[tsify(optional)]
    cursor: Option<ProofCursor>,
    /// The cell that is asked about. Without a scene, what it sees is pointed at.
    #[tsify(optional)]
    asked: Option<Cell>,
    #[serde(default)]
    focus: CellSet,
    /// A setter's own drawings, as JSON.
    #[serde(default)]
    drawings: Option<String>,
    /// Whether shapes stand for its digits, where they suit it.
    #[serde(default)]
    shapes: bool,
}

/// Paints a figure.
#[wasm_bindgen]
pub fn draw(figure: Ts<Figure>, numerals: Option<String>) -> Answer<Drawing> {
    let Figure { position, shown, scene, cursor, asked, focus, drawings, shapes } = given(figure)?;
    let position = position.position()?;
    let scene = scene.map(|whole| cursor.unwrap_or_default().scene(&whole, position.layout()));
    let mut picture = match shown {
        Shown::Puzzle => Picture::of_puzzle(position.puzzle()),
        Shown::Digits if !scene.as_ref().is_some_and(Scene::needs_candidates) => {
            Picture::of_digits(&position)
        }
        Shown::Digits | Shown::Candidates => Picture::of_candidates(&position),
        Shown::Solution(digits) => Picture::filled(position.puzzle(), |cell| {
            let place = (cell.row() - 1) * position.layout().size() + cell.col() - 1;
            parse_digit(digits.chars().nth(place)?)
        }),
    };
    match (&scene, asked) {
        (Some(scene), _) => picture.show(&position, scene),
        (None, Some(cell)) => picture.show_causes(&position, cell),
        (None, None) => picture.frame(Role::Focus, focus & position.layout().cells()),
    }
    if let Some(drawings) = drawings.and_then(|text| serde_json::from_str(&text).ok()) {
        picture.add_drawings(&drawings);
    }
    picture.frame(Role::Selected, asked.into_iter().collect());
    let picture = if shapes { picture.in_shapes() } else { picture };
    answer(Drawing::of(&picture.spelled(crate::numerals(numerals.as_deref())), position.layout()))
}

/// The library's words, with digits above 9 as numbers.
#[wasm_bindgen]
pub fn respell(text: &str) -> String {
    Numerals::Numbers.respell(text)
}
