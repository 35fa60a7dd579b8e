//! Cells whose digit says where another stands.

use crate::constraint::meaning::Meaning;
use crate::constraint::{ConstraintKind, Kind, OnGrid, Overlay, Placing};
use crate::grid::{Cell, CellSet};
use crate::picture::motifs::{shade, text};
use crate::picture::{Hue, Role, Shape, point_in};

impl ConstraintKind {
    /// If one of the cells, in row *r* and column *c*, holds *d*, then column *d* of that row holds *c*.
    pub const COLUMN_INDEXER: Self = Self(&Kind {
        id: "column-indexer",
        rule: "indexer",
        stems: &["columnindexer"],
        noun: "column indexer",
        sentence: "A column indexer's digit is the column in which its row holds the number of its own column.",
        placing: Placing::Area,
        fpuzzles: "columnindexer",
        overlay: Some(Overlay::new("Column Indexer", "#C77C7C")),
        meaning: |on, it| index(on, it, Cell::col, |cell, col| Cell::new(cell.row(), col)),
        sign: "C",
        shapes: |on| tinted(on, Hue::Orange, 0.85),
        says: |on, cells| pointing(on, cells, Cell::col, "column"),
        #[cfg(test)]
        examples: &[(9, "column-indexer=r2c1", "/3.1 /1", "/3.2 /3..1 /3.2/1")],
        ..Kind::PLAIN
    });

    /// If one of the cells, in row *r* and column *c*, holds *d*, then row *d* of that column holds *r*.
    pub const ROW_INDEXER: Self = Self(&Kind {
        id: "row-indexer",
        rule: "indexer",
        stems: &["rowindexer"],
        noun: "row indexer",
        sentence: "A row indexer's digit is the row in which its column holds the number of its own row.",
        placing: Placing::Area,
        fpuzzles: "rowindexer",
        overlay: Some(Overlay::new("Row Indexer", "#7CC77C")),
        meaning: |on, it| index(on, it, Cell::row, |cell, row| Cell::new(row, cell.col())),
        sign: "I",
        shapes: |on| tinted(on, Hue::Green, 0.68),
        says: |on, cells| pointing(on, cells, Cell::row, "row"),
        #[cfg(test)]
        examples: &[(9, "row-indexer=r2c1", "/4//2 /2", "/4//1 /4/2")],
        ..Kind::PLAIN
    });
}

/// A line holds a digit only once, so the rule also holds backwards.
fn index(
    on: OnGrid<'_>,
    it: &mut Meaning,
    own_place: fn(Cell) -> usize,
    at_place: fn(Cell, usize) -> Option<Cell>,
) {
    for (&cell, place) in on.cells().iter().flat_map(|cell| (1..=on.size).map(move |at| (cell, at)))
    {
        let (own, named) = (own_place(cell) as i32, place as i32);
        let pair = at_place(cell, place).map(|other| [cell, other]);
        it.pairs(pair, move |digit, other| (digit == named) == (other == own));
    }
}

/// Each cell bears the kind's sign, so far across its top.
fn tinted(on: OnGrid<'_>, hue: Hue, across: f32) -> Vec<Shape> {
    let sign = |&cell| text(Role::Tag, point_in(cell, (across, 0.16)), 0.2, on.kind().sign);
    [shade(Role::Tint(hue), on.cells())].into_iter().chain(on.cells().iter().map(sign)).collect()
}

fn pointing(on: OnGrid<'_>, cells: CellSet, place: fn(Cell) -> usize, line: &str) -> String {
    let Some(cell) = cells.iter().find(|cell| on.cells().contains(cell)) else {
        return String::new();
    };
    let (other, own) = ((cells - cell).first().unwrap_or(cell), place(cell));
    format!(
        "the indexer {cell} names the {line} of the {own}, so it is {} just if {other} is {own}",
        place(other)
    )
}
