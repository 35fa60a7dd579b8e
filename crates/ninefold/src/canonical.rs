//! One form for all the classic puzzles that differ only by the grid's symmetries and the digits'
//! names.
//!
//! The form is built a row at a time, keeping every arrangement that ties for the smallest rows so
//! far. Columns that are blank in all those rows have no order yet, so they cause no ties.

use std::collections::HashSet;

use crate::grid::{Candidate, Cell, Digit, Puzzle};

type Row = [u8; 9];

/// A way to lay out the first rows of a grid.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// The rows that are laid out, as bits, and the band of the last.
    used_rows: u16,
    band: u8,
    /// Those without an order yet come first in their stack, and such stacks first of all.
    columns: Row,
    /// The columns that have an order, as bits.
    ordered: u16,
    /// Each digit's new name, or 0.
    names: [u8; 10],
    named: u8,
}

/// The smallest next row that is known, and the arrangements that give it.
struct Contest {
    smallest: Row,
    winners: Vec<Arrangement>,
}

impl Arrangement {
    fn new(is_transposed: bool) -> Self {
        let columns = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        Self { is_transposed, used_rows: 0, band: 0, columns, ordered: 0, names: [0; 10], named: 0 }
    }

    /// The rows that may come next: the rest of the last band, or any once that is done.
    fn next_rows(&self) -> impl Iterator<Item = u8> + use<> {
        let Self { used_rows, band, .. } = *self;
        let is_between_bands = used_rows.count_ones() % 3 == 0;
        (0..9).filter(move |row| used_rows >> row & 1 == 0 && (is_between_bands || row / 3 == band))
    }

    fn is_free(&self, place: usize) -> bool {
        self.ordered >> self.columns[place] & 1 == 0
    }

    fn is_free_stack(&self, start: usize) -> bool {
        (start..start + 3).all(|place| self.is_free(place))
    }

    fn value(&self, row: &Row, place: usize) -> u8 {
        row[usize::from(self.columns[place])]
    }
}

impl Contest {
    /// Chooses the stack that starts at `place`, and goes on.
    fn choose_stack(&mut self, way: Arrangement, row: &Row, place: usize) {
        if !way.is_free_stack(place) {
            return self.choose_column(way, row, place);
        }
        let rivals = (place..9).step_by(3).take_while(|&start| way.is_free_stack(start));
        let is_blank = |&start: &usize| (start..start + 3).all(|at| way.value(row, at) == 0);
        let blank = rivals.clone().find(is_blank);
        for start in rivals.filter(|&start| blank.is_none_or(|blank| blank == start)) {
            let mut way = way;
            (0..3).for_each(|offset| way.columns.swap(place + offset, start + offset));
            self.choose_column(way, row, place);
        }
    }

    /// Chooses the column at `place` from its stack, and goes on.
    fn choose_column(&mut self, way: Arrangement, row: &Row, place: usize) {
        if !way.is_free(place) {
            return self.write(way, row, place);
        }
        let rivals = (place..place / 3 * 3 + 3).take_while(|&other| way.is_free(other));
        let blank = rivals.clone().find(|&other| way.value(row, other) == 0);
        for other in rivals.filter(|&other| blank.is_none_or(|blank| blank == other)) {
            let mut way = way;
            way.columns.swap(place, other);
            self.write(way, row, place);
        }
    }

    /// Holds the digit at `place` against the smallest row, and goes on unless it is larger.
    fn write(&mut self, mut way: Arrangement, row: &Row, place: usize) {
        let digit = usize::from(way.value(row, place));
        if digit != 0 {
            way.ordered |= 1 << way.columns[place];
            if way.names[digit] == 0 {
                way.named += 1;
                way.names[digit] = way.named;
            }
        }
        let name = way.names[digit];
        if name > self.smallest[place] {
            return;
        }
        if name < self.smallest[place] {
            self.smallest[place] = name;
            self.smallest[place + 1..].fill(u8::MAX);
            self.winners.clear();
        }
        match place + 1 {
            9 => self.winners.push(way),
            next @ (3 | 6) => self.choose_stack(way, row, next),
            next => self.choose_column(way, row, next),
        }
    }
}

fn smallest_rows(rows: [Row; 9]) -> [Row; 9] {
    let grids = [rows, std::array::from_fn(|across| rows.map(|row| row[across]))];
    let mut ways = vec![Arrangement::new(false), Arrangement::new(true)];
    let mut contest = Contest { smallest: Row::default(), winners: Vec::new() };
    std::array::from_fn(|_| {
        contest.smallest.fill(u8::MAX);
        for way in ways.drain(..) {
            for row in way.next_rows() {
                let next =
                    Arrangement { used_rows: way.used_rows | 1 << row, band: row / 3, ..way };
                let grid = &grids[usize::from(way.is_transposed)];
                contest.choose_stack(next, &grid[usize::from(row)], 0);
            }
        }
        std::mem::swap(&mut ways, &mut contest.winners);
        contest.smallest
    })
}

impl Puzzle {
    /// The smallest of the puzzles that are this one in disguise: read row by row, with blanks
    /// lowest, under all swaps of rows, columns, bands and stacks, transposing, and renaming of
    /// digits. Only a classic 9×9 without pencil marks has disguises; any other is returned as it is.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let one: Puzzle = format!("75{}", ".".repeat(79)).parse()?;
    /// let other: Puzzle = format!("4........3{}", ".".repeat(71)).parse()?;
    /// assert_eq!(one.canonical(), other.canonical());
    /// assert!(one.canonical().to_string().ends_with("..12"));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        if !self.has_disguises() {
            return self.clone();
        }
        let value = |cell| self.given(cell).map_or(0, |digit| digit.get() as u8);
        let row = |down| std::array::from_fn(|across| value(Cell::at(down, across)));
        let values = smallest_rows(std::array::from_fn(row));
        let cells = self.layout().cells().iter().zip(values.as_flattened());
        let givens = cells.filter_map(|(cell, &value)| {
            Some(Candidate::new(cell, Digit::new(usize::from(value))?))
        });
        // The symmetries keep houses whole, so no given can be repeated.
        Self::new(self.layout().clone(), givens).unwrap_or_else(|_| self.clone())
    }

    pub(crate) fn has_disguises(&self) -> bool {
        self.layout().is_classic() && !self.has_marks()
    }
}

/// The puzzles that have been met, each by its canonical form.
#[derive(Debug, Default)]
pub struct Distinct(HashSet<Box<str>>);

impl Distinct {
    /// Takes note of a puzzle, and tells whether it is the first of its form.
    pub fn is_new(&mut self, puzzle: &Puzzle) -> bool {
        self.is_new_form(&puzzle.canonical())
    }

    /// The same, for a puzzle that is in its canonical form.
    pub fn is_new_form(&mut self, form: &Puzzle) -> bool {
        self.0.insert(form.to_string().into())
    }
}
