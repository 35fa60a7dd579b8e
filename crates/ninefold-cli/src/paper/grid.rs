//! One grid with its digits, in black and grey.

use ninefold::internal::givens_only;
use ninefold::{Cell, CellSet, Digit, HouseKind, Layout, Position, Puzzle, Solution};

use super::drawing::{Anchor, BLACK, Drawing, Grey, Mark, Point, SOFT, Type};
use super::font::DIGIT_HEIGHT;
use crate::output::legend;
use crate::output::walls::Walls;

const SHADE: Grey = 226;
const DIAGONAL: Grey = 140;

/// The square that a grid fills, frame included.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub corner: Point,
    pub side: f32,
}

struct Grid<'a> {
    layout: &'a Layout,
    origin: Point,
    cell: f32,
    wall: f32,
}

/// Draws a puzzle, or with a `solution` the completed grid.
pub fn draw(drawing: &mut Drawing, square: Square, puzzle: &Puzzle, solution: Option<&Solution>) {
    let (layout, Square { corner: (left, top), side }) = (puzzle.layout(), square);
    let wall = (side / 110.0).clamp(1.5, 3.2);
    let origin = (left + wall / 2.0, top + wall / 2.0);
    let grid = Grid { layout, origin, cell: (side - wall) / layout.size() as f32, wall };
    grid.extra_houses(drawing, if solution.is_some() { layout.cells() } else { puzzle.givens() });
    grid.lines(drawing);

    let size = grid.cell * 0.6;
    let stated_marks = (*puzzle != givens_only(puzzle)).then(|| Position::from(puzzle.clone()));
    for cell in layout.cells() {
        let mut put = |digit, style| grid.digit(drawing, digit, cell, (0.5, 0.5), style);
        match (puzzle.given(cell), solution.and_then(|solution| solution.digit(cell))) {
            (Some(given), None) => put(given, Type::regular(size, BLACK)),
            (Some(given), Some(_)) => put(given, Type::bold(size)),
            (None, Some(found)) => put(found, Type::regular(size, SOFT)),
            (None, None) => {
                for digit in stated_marks.iter().flat_map(|marks| marks.candidates(cell)) {
                    let place = |third: usize| 0.21 + 0.29 * third as f32;
                    let spot = (place((digit.get() - 1) % 3), place((digit.get() - 1) / 3));
                    grid.digit(drawing, digit, cell, spot, Type::regular(size * 0.42, SOFT));
                }
            }
        }
    }
}

impl Grid<'_> {
    /// The crossing of the lines under `row` and right of `col`; 0 is the frame's top or left.
    fn crossing(&self, row: usize, col: usize) -> Point {
        (self.origin.0 + col as f32 * self.cell, self.origin.1 + row as f32 * self.cell)
    }

    fn corner(&self, cell: Cell) -> Point {
        self.crossing(cell.row() - 1, cell.col() - 1)
    }

    /// Centres a digit on `spot`, which is measured in cells from the cell's corner.
    fn digit(&self, drawing: &mut Drawing, digit: Digit, cell: Cell, spot: Point, style: Type) {
        let (x, y) = self.corner(cell);
        let baseline = y + spot.1 * self.cell + DIGIT_HEIGHT * style.size / 2.0;
        drawing.text(digit, (x + spot.0 * self.cell, baseline), Anchor::Middle, style);
    }

    fn extra_houses(&self, drawing: &mut Drawing, filled: CellSet) {
        let shaded = legend::shaded_cells(self.layout);
        if !shaded.is_empty() {
            let corners = shaded.iter().map(|cell| self.corner(cell)).collect();
            drawing.marks.push(Mark::Squares { corners, side: self.cell, grey: SHADE });
        }
        for diagonal in legend::houses(self.layout, HouseKind::Diagonal) {
            let mut ends = Vec::new();
            for cell in self.layout.cells_of(diagonal) {
                let (x, y) = self.corner(cell);
                let point = |down: f32| {
                    let across = if diagonal.number() == 1 { down } else { 1.0 - down };
                    (x + across * self.cell, y + down * self.cell)
                };
                // The line stops short of a digit.
                let pieces: &[(f32, f32)] =
                    if filled.contains(cell) { &[(0.0, 0.22), (0.78, 1.0)] } else { &[(0.0, 1.0)] };
                ends.extend(pieces.iter().map(|&(from, to)| (point(from), point(to))));
            }
            drawing.marks.push(Mark::Lines { ends, width: self.wall * 0.4, grey: DIAGONAL });
        }
    }

    fn lines(&self, drawing: &mut Drawing) {
        let (walls, size) = (Walls(self.layout), self.layout.size());
        let across = |row, from, to| (self.crossing(row, from), self.crossing(row, to));
        let down = |col, from, to| (self.crossing(from, col), self.crossing(to, col));
        let thin = (1..size).flat_map(|line| [across(line, 0, size), down(line, 0, size)]);
        // Black, because printers screen a thin grey line into dots.
        let width = (self.wall * 0.19).max(0.3);
        drawing.marks.push(Mark::Lines { ends: thin.collect(), width, grey: BLACK });

        let mut ends = Vec::new();
        for line in 0..=size {
            let below = stretches(size, |col| walls.below(line, col));
            ends.extend(below.into_iter().map(|(from, to)| across(line, from, to)));
            let beside = stretches(size, |row| walls.right_of(row, line));
            ends.extend(beside.into_iter().map(|(from, to)| down(line, from, to)));
        }
        drawing.marks.push(Mark::Lines { ends, width: self.wall, grey: BLACK });
    }
}

/// The unbroken stretches of wall along a line of `size` cells, as the crossings at their ends.
fn stretches(size: usize, has_wall: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let walled: Vec<usize> = (1..=size).filter(|&cell| has_wall(cell)).collect();
    walled.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0] - 1, run[run.len() - 1])).collect()
}
