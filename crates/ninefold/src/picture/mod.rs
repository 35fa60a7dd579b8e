//! What to draw: a flat list of shapes. Each medium has one painter, which knows forms and roles,
//! and no rule or technique.

mod classroom;
mod drawings;
mod legend;
pub(crate) mod motifs;
mod paint;
mod room;
mod scene;
mod shape;
mod signs;
pub mod svg;
#[cfg(test)]
mod tests;
mod tiles;

pub use legend::Legend;
use room::Area;
pub use room::{Margin, text_width};
pub use shape::{Colour, Form, Hue, Point, Role, Shape, point_in};
pub use signs::{Sign, Signs};
pub use tiles::{Borders, Tile, Tiles};

use crate::grid::{
    CELLS, Candidate, Cell, CellSet, Digit, HouseKind, HouseSet, Layout, Numerals, Position, Puzzle,
};

/// The size of a note of two figures, as a share of a letter's.
const TWO_FIGURES: f32 = 0.78;

/// A board, with whatever is written and drawn on it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub size: usize,
    /// The room outside the grid that shapes reach into.
    pub margin: Margin,
    /// Each kind of rule beyond rows, columns and boxes.
    pub legend: Vec<Legend>,
    /// The lines above a drawing in text: the rules that it cannot show, and their names.
    pub undrawn: Vec<String>,
    layout: Layout,
    numerals: Numerals,
    shapes: Vec<Shape>,
    /// What clues leave of each cell for its notes.
    rooms: Vec<Area>,
}

impl Picture {
    /// An empty grid with its rules.
    pub fn new(layout: &Layout) -> Self {
        let mut picture = Self {
            size: layout.size(),
            margin: Margin::default(),
            legend: Vec::new(),
            undrawn: layout.undrawn(),
            layout: layout.clone(),
            numerals: Numerals::Letters,
            shapes: Vec::new(),
            rooms: (0..CELLS).map(Cell::from_index).map(Area::for_notes).collect(),
        };
        let side = layout.size() as f32;
        let ruling = (1..layout.size()).map(|line| line as f32);
        let ruling = ruling.flat_map(|at| [[(0.0, at), (side, at)], [(at, 0.0), (at, side)]]);
        picture.add(Role::Ruling, Form::Lines(ruling.collect()));
        let boxes = layout.houses() & HouseSet::of_kind(HouseKind::Box);
        if !boxes.is_empty() {
            let boxes = boxes.iter().map(|house| layout.cells_of(house));
            picture.add(Role::Box, Form::Walls(boxes.collect()));
        }
        for on in layout.on_grid() {
            let (kind, shapes) = (on.kind(), (on.kind().shapes)(on));
            if picture.legend.last().is_none_or(|last| last.sentence != kind.sentence) {
                picture.legend.push(Legend::new(kind, &shapes));
            }
            shapes.into_iter().for_each(|Shape { role, form }| picture.add(role, form));
        }
        picture
    }

    /// A puzzle's givens, and in its other cells whatever `digit` gives.
    pub fn filled(puzzle: &Puzzle, digit: impl Fn(Cell) -> Option<Digit>) -> Self {
        let mut picture = Self::new(puzzle.layout());
        for cell in puzzle.layout().cells() {
            let role = if puzzle.given(cell).is_some() { Role::Given } else { Role::Entered };
            if let Some(digit) = puzzle.given(cell).or_else(|| digit(cell)) {
                picture.write(role, Candidate::new(cell, digit));
            }
        }
        picture
    }

    pub fn of_digits(position: &Position) -> Self {
        Self::filled(position.puzzle(), |cell| position.digit(cell))
    }

    pub fn of_candidates(position: &Position) -> Self {
        let mut picture = Self::of_digits(position);
        let candidates = position.board.candidates().sorted();
        candidates.into_iter().for_each(|candidate| picture.note(Role::NOTE, candidate));
        picture
    }

    /// A puzzle as it is stated: its givens, and any pencil marks that are part of it.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        match puzzle.has_marks() {
            true => Self::of_candidates(&puzzle.clone().into()),
            false => Self::filled(puzzle, |_| None),
        }
    }

    /// The finished picture with its digits above 9 in these numerals. Notes of two figures get
    /// smaller type.
    #[must_use]
    pub fn spelled(mut self, numerals: Numerals) -> Self {
        let scale = |numerals| if numerals == Numerals::Numbers { TWO_FIGURES } else { 1.0 };
        for shape in &mut self.shapes {
            if let Form::Digit(written, _, size) = &mut shape.form
                && written.digit.get() > 9
                && !matches!(shape.role, Role::Given | Role::Entered | Role::Wrong | Role::Proposed)
            {
                *size *= scale(numerals) / scale(self.numerals);
            }
        }
        Self { numerals, ..self }
    }

    /// The finished picture with only its houses and digits, for where clues would be too small.
    #[must_use]
    pub fn without_clues(mut self) -> Self {
        use Role::{Box, Entered, ExtraBlock, ExtraLine, Given, Region, Ruling};
        let kept = [ExtraBlock, ExtraLine, Ruling, Box, Region, Given, Entered];
        self.shapes.retain(|shape| kept.contains(&shape.role));
        Self { margin: Margin::default(), ..self }
    }

    /// How a painter is to spell its digits.
    pub fn numerals(&self) -> Numerals {
        self.numerals
    }

    /// From the back to the front.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The cells to shade where there is only one grey: the rules' blocks, or without any their
    /// lines, which are drawn in any case.
    pub fn grey_cells(&self) -> CellSet {
        let ground = |shape: &Shape| match (&shape.form, shape.role) {
            (&Form::Fill(cells), Role::ExtraBlock | Role::ExtraLine) => Some(cells),
            _ => None,
        };
        self.shapes.iter().find_map(ground).unwrap_or_default()
    }

    /// Adds a shape in its layer.
    pub fn add(&mut self, role: Role, form: Form) {
        if let Some(area) = Area::of(&form) {
            self.margin = self.margin.holding(area, self.size as f32);
            if role.is_clue() {
                self.rooms.iter_mut().for_each(|room| *room = room.clear_of(area));
            }
        }
        if let Form::Cage(cells, ..) = form {
            cells.iter().for_each(|it| self.rooms[it.index()] = self.rooms[it.index()].caged(it));
        }
        let shape = Shape { role, form };
        let place = self.shapes.partition_point(|below| below.depth() <= shape.depth());
        self.shapes.insert(place, shape);
    }

    pub(crate) fn remove(&mut self, role: Role) {
        self.shapes.retain(|shape| shape.role != role);
    }

    pub fn fill(&mut self, role: Role, cells: CellSet) {
        if !cells.is_empty() {
            self.add(role, Form::Fill(cells));
        }
    }

    /// Tints some cells, and draws a line round them.
    pub fn frame(&mut self, role: Role, cells: CellSet) {
        self.fill(role, cells);
        if !cells.is_empty() {
            // A small grid has large cells, but its lines are no wider.
            let inset = self.size.min(9) as f32 * 0.004;
            let has_cages = self.shapes.iter().any(|shape| shape.role == Role::Cage);
            self.add(role, Form::Outline(cells, if has_cages { inset / 3.0 } else { inset }));
        }
    }

    pub fn write(&mut self, role: Role, digit: Candidate) {
        self.add(role, Form::Digit(digit, point_in(digit.cell, (0.5, 0.5)), 0.62));
    }

    /// Writes a small digit in its fixed place.
    pub fn note(&mut self, role: Role, note: Candidate) {
        let size = if self.size > 9 { 0.235 } else { 0.29 };
        // A mark needs room round it.
        let size = if role.part().is_some() { size - 0.03 } else { size };
        self.note_at(role, note, self.fixed_place(note.digit), size);
    }

    /// Writes a small digit so far across and down its cell, or as near to that as clues allow.
    pub fn note_at(&mut self, role: Role, note: Candidate, place: Point, size: f32) {
        let (middle, size) = self.rooms[note.cell.index()].fit(place, size);
        self.add(role, Form::Digit(note, middle, size));
    }

    fn place_of(&self, Candidate { cell, digit }: Candidate) -> Point {
        self.rooms[cell.index()].fit(self.fixed_place(digit), 0.0).0
    }

    /// The cells with a clue at their top.
    fn crowded_cells(&self) -> CellSet {
        let cells = (0..CELLS).map(Cell::from_index);
        cells.filter(|&cell| self.rooms[cell.index()].top > point_in(cell, (0.0, 0.2)).1).collect()
    }

    fn fixed_place(&self, digit: Digit) -> Point {
        let columns = self.size.saturating_sub(1).isqrt() + 1;
        let along = |index: usize, count: usize| {
            let pitch = match count {
                ..=2 => 0.38,
                3 => 0.295,
                _ => 0.222,
            };
            0.5 + (index as f32 - (count - 1) as f32 / 2.0) * pitch
        };
        let (row, column) = (digit.index() / columns, digit.index() % columns);
        (along(column, columns), along(row, self.size.div_ceil(columns)))
    }
}
