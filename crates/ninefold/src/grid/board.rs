use super::{
    CELLS, Candidate, Candidates, Cell, CellSet, Cells, Digit, DigitSet, Layout, Puzzle, Solution,
};

/// The digits and candidates of a position, indexed both by cell and by digit.
/// A filled cell has no candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board<C: Cells = CellSet> {
    places: Candidates<C>,
    empty: C,
    options: C::PerCell<DigitSet>,
    values: C::PerCell<Option<Digit>>,
}

impl<C: Cells> Board<C> {
    /// The board with no digit on it.
    pub fn empty_grid(layout: &Layout) -> Self {
        let mut options = C::per_cell(DigitSet::EMPTY);
        layout.cells().iter().for_each(|cell| options[cell.index()] = layout.digits());
        Self {
            places: Candidates::of(layout.cells(), layout.digits()),
            empty: layout.cells().into(),
            options,
            values: C::per_cell(None),
        }
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let mut board = Self {
            places: Candidates::of(layout.cells(), layout.digits()),
            empty: layout.cells().into(),
            options: C::per_cell(DigitSet::EMPTY),
            values: C::per_cell(None),
        };
        for Candidate { cell, digit } in puzzle.clues() {
            board.values[cell.index()] = Some(digit);
            board.empty -= cell;
            board.places[digit] -= layout.peers(cell);
        }
        for digit in layout.digits() {
            board.places[digit] &= board.empty;
            for cell in board.places[digit] {
                board.options[cell.index()] |= digit;
            }
        }
        if puzzle.has_marks() {
            for cell in board.empty {
                board.remove_all(&Candidates::of(cell, layout.digits() - puzzle.allowed(cell)));
            }
        }
        board
    }

    /// The same in another width, which must hold it.
    pub fn cast<To: Cells>(&self) -> Board<To> {
        fn copied<T: Copy, A: AsMut<[T]>>(mut to: A, from: &[T]) -> A {
            to.as_mut().iter_mut().zip(from).for_each(|(to, from)| *to = *from);
            to
        }
        Board {
            places: self.places.cast(),
            empty: self.empty.wide().into(),
            options: copied(To::per_cell(DigitSet::EMPTY), self.options.as_ref()),
            values: copied(To::per_cell(None), self.values.as_ref()),
        }
    }

    /// The digits of a board that is full.
    pub fn solution(&self) -> Solution {
        let mut values = [0; CELLS];
        for (value, digit) in values.iter_mut().zip(self.values.as_ref()) {
            *value = digit.map_or(0, |digit| digit.get() as u8);
        }
        Solution::from_values(values)
    }

    /// Every candidate.
    #[inline]
    pub fn candidates(&self) -> &Candidates<C> {
        &self.places
    }

    /// The cells that can still take a digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> C {
        self.places[digit]
    }

    /// The digits that a cell can still take.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    /// The digits that any of `cells` can still take.
    #[inline]
    pub fn options_in(&self, cells: C) -> DigitSet {
        cells.iter().map(|cell| self.options(cell)).collect()
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.options(candidate.cell).contains(candidate.digit)
    }

    #[inline]
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell.index()]
    }

    #[inline]
    pub fn empty(&self) -> C {
        self.empty
    }

    /// The cells that have exactly `count` candidates, for a count from 1 to 3.
    #[inline(always)]
    pub fn cells_with_options(&self, count: usize) -> C {
        let mut more_than = [C::EMPTY; 4];
        for cells in (0..C::SIDE).map(|index| self.places[Digit::from_index(index)]) {
            for level in (1..=count).rev() {
                more_than[level] |= more_than[level - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than[count - 1] - more_than[count]
    }

    /// The candidates that cannot be true together with `candidate`.
    #[inline]
    pub fn rivals(&self, layout: &Layout, Candidate { cell, digit }: Candidate) -> Candidates<C> {
        let mut rivals = Candidates::of(cell, self.options(cell));
        rivals[digit] = self.places[digit] & layout.peers(cell);
        rivals
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.options[candidate.cell.index()] -= candidate.digit;
        self.places.remove(candidate);
    }

    pub fn remove_all(&mut self, candidates: &Candidates<C>) {
        (*candidates & self.places).iter().for_each(|candidate| self.remove(candidate));
    }

    /// Fills a cell and takes the digit out of its peers.
    #[inline]
    pub fn place(&mut self, layout: &Layout, Candidate { cell, digit }: Candidate) {
        for option in std::mem::take(&mut self.options[cell.index()]) {
            self.places[option] -= cell;
        }
        for peer in self.places[digit] & layout.peers(cell) {
            self.options[peer.index()] -= digit;
        }
        self.places[digit] -= layout.peers(cell);
        self.values[cell.index()] = Some(digit);
        self.empty -= cell;
    }
}
