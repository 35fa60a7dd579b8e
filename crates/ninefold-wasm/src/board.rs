//! A grid, and what is written on it.

use ninefold::internal::{NoteKind, Variant, capital};
use ninefold::{Cell, CellSet, Digit, DigitSet, HouseKind, Layout, Position};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

pub fn index(layout: &Layout, cell: Cell) -> usize {
    (cell.row() - 1) * layout.size() + cell.col() - 1
}

pub fn indices(layout: &Layout, cells: CellSet) -> Vec<usize> {
    cells.iter().map(|cell| index(layout, cell)).collect()
}

pub fn cell_at(layout: &Layout, index: usize) -> Result<Cell, JsError> {
    layout.cells().iter().nth(index).ok_or_else(|| JsError::new("the grid has no such cell"))
}

pub fn digit_of(value: usize) -> Result<Digit, JsError> {
    Digit::new(value).ok_or_else(|| JsError::new("there is no such digit"))
}

pub fn values(digits: DigitSet) -> Vec<usize> {
    digits.iter().map(Digit::get).collect()
}

/// A layout, with its variant's name and its rules in words.
#[derive(Debug, Serialize, Tsify)]
pub struct Grid {
    size: usize,
    variant: String,
    rules: String,
    houses: Vec<House>,
}

#[derive(Debug, Serialize, Tsify)]
struct House {
    kind: HouseShape,
    name: String,
    cells: Vec<usize>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum HouseShape {
    Line,
    Box,
    Region,
    Diagonal,
    Window,
}

impl Grid {
    pub fn of(layout: &Layout) -> Self {
        let variant = Variant::of(layout);
        let houses = layout.houses().iter().map(|house| House {
            kind: match house.kind() {
                HouseKind::Box => HouseShape::Box,
                HouseKind::Region => HouseShape::Region,
                HouseKind::Diagonal => HouseShape::Diagonal,
                HouseKind::Window => HouseShape::Window,
                _ => HouseShape::Line,
            },
            name: house.to_string(),
            cells: indices(layout, layout.cells_of(house)),
        });
        Self {
            size: layout.size(),
            variant: capital(&variant.to_string()),
            rules: variant.explained(),
            houses: houses.collect(),
        }
    }
}

/// All that is written in one cell.
#[derive(Debug, Serialize, Tsify)]
pub struct Square {
    digit: Option<usize>,
    given: bool,
    centre: Vec<usize>,
    corner: Vec<usize>,
    colour: Option<u8>,
}

impl Square {
    /// A position's cells, with their candidates as centre notes.
    pub fn of_position(position: &Position) -> Vec<Self> {
        let square = |cell| Self {
            digit: position.digit(cell).map(Digit::get),
            given: position.puzzle().given(cell).is_some(),
            centre: values(position.candidates(cell)),
            corner: Vec::new(),
            colour: None,
        };
        position.layout().cells().iter().map(square).collect()
    }

    /// A game's cells as the player has written them.
    pub fn of_game(game: &ninefold::internal::Game) -> Vec<Self> {
        let (puzzle, sheet) = (game.puzzle(), game.sheet());
        let square = |cell| Self {
            digit: sheet.digit(cell).map(Digit::get),
            given: puzzle.given(cell).is_some(),
            centre: values(sheet.notes(cell, NoteKind::Centre)),
            corner: values(sheet.notes(cell, NoteKind::Corner)),
            colour: sheet.colour(cell),
        };
        puzzle.layout().cells().iter().map(square).collect()
    }
}
