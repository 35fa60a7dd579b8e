//! The cells that make up a step's pattern.

use super::{Part, Scene};
use crate::grid::CellSet;
use crate::proof::{Family, Technique};

impl Scene {
    /// The cells that a player would point at as the pattern: a single's cell, a pair's two, a
    /// fish's body and fins, a rectangle's corners, a chain's cells, a cage. A cell that merely
    /// loses candidates is not among them. A mistake has none.
    pub fn pattern_cells(&self) -> CellSet {
        let Some(technique) = self.technique else { return CellSet::EMPTY };
        let marked = |is_wanted: fn(Part) -> bool| -> CellSet {
            self.marks.iter().filter(|mark| is_wanted(mark.1)).map(|mark| mark.0.cell).collect()
        };
        // A chain may run through a candidate that it removes.
        let ends = self.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
        let linked: CellSet = ends.map(|end| end.cell).collect();
        let drawn = self.cells | linked | marked(|part| part != Part::Removed);
        match technique.family() {
            Family::Singles => marked(|part| part == Part::Placed),
            Family::Uniqueness | Family::Exotic | Family::Killer | Family::Constraints => {
                self.cells
            }
            Family::Forcing => drawn | self.focus,
            _ if technique == Technique::LawOfLeftovers => self.cells,
            _ => drawn,
        }
    }
}
