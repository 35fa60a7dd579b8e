//! What the setter's desk adds to a draft: marks, symmetry and links.

use ninefold::internal::{Hue, Picture, Role, cells_lacking, titled_link_query};
use ninefold::{Cell, CellSet, Format, Symmetry};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::analysis::Redundancy;
use crate::details::Details;
use crate::drawing::Drawing;
use crate::givens::Givens;
use crate::source::Opened;
use crate::{Answer, Thrown, answer, given};

/// What is drawn on a draft for its setter.
#[derive(Debug, Default, Deserialize, Tsify)]
pub struct Marks {
    /// The cells that a symmetry ties to the selected ones.
    partners: CellSet,
    #[tsify(optional)]
    redundancy: Option<Redundancy>,
}

impl Marks {
    pub fn draw(&self, picture: &mut Picture) {
        picture.fill(Role::Same, self.partners);
        if let Some(Redundancy { givens, clue_cells, .. }) = self.redundancy {
            picture.frame(Role::Focus, givens);
            picture.fill(Role::Tint(Hue::Pink), clue_cells);
        }
    }

    /// Says what the tints show.
    pub fn tell(&self, drawing: &mut Drawing) {
        if let Some(Redundancy { givens, clue_cells, .. }) = self.redundancy {
            drawing.remark(givens, "redundant");
            drawing.remark(clue_cells, "a redundant clue starts here");
        }
    }
}

/// How some givens stand to a symmetry. Cells are counted from 0, in reading order.
#[derive(Debug, Serialize, Tsify)]
pub struct Pattern {
    /// For each cell, the others that are given or blank with it.
    partners: Vec<Vec<usize>>,
    /// The empty cells with a given among their partners.
    lacking: Vec<usize>,
}

/// None unless `symmetry` names one that ties cells together.
#[wasm_bindgen]
pub fn pattern(givens: Ts<Givens>, symmetry: &str) -> Result<Option<Ts<Pattern>>, Thrown> {
    let Some(symmetry) = symmetry.parse().ok().filter(|&it: &Symmetry| it != Symmetry::None) else {
        return Ok(None);
    };
    let givens = given(givens)?;
    let grid = givens.bare_grid()?;
    let (size, placed) = (grid.size(), givens.placed_in(&grid));
    let index = |cell: Cell| (cell.row() - 1) * size + cell.col() - 1;
    let indices = |cells: CellSet| cells.iter().map(index).collect();
    let partners = grid.cells().iter().map(|cell| indices(symmetry.orbit(cell, size) - cell));
    let lacking = cells_lacking(symmetry, placed.iter().map(|given| given.cell).collect(), size);
    answer(Pattern { partners: partners.collect(), lacking: indices(lacking) }).map(Some)
}

/// The ways to hand a draft to its solvers.
#[derive(Debug, Serialize, Tsify)]
pub struct Links {
    /// Of a link to this site, from its `?` on.
    query: String,
    /// None if it would be too long.
    sudokupad: Option<String>,
}

#[wasm_bindgen]
pub fn links(givens: Ts<Givens>, details: Ts<Details>) -> Answer<Links> {
    let position = given(givens)?.puzzle()?.into();
    let opened = Opened { position, details: given(details)?.into() };
    answer(Links {
        query: titled_link_query(&opened.position, &opened.details),
        sudokupad: opened.written(Format::SudokuPadLink).ok().map(|link| link.trim().to_owned()),
    })
}
