use super::{CELLS, Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Layout, Puzzle};

/// The digits and candidates of a position, indexed both by cell and by digit.
/// A filled cell has no candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    places: Candidates,
    empty: CellSet,
    options: [DigitSet; CELLS],
    values: [Option<Digit>; CELLS],
}

impl Board {
    /// The board with no digit on it.
    pub fn empty_grid(layout: &Layout) -> Self {
        let mut options = [DigitSet::EMPTY; CELLS];
        layout.cells().iter().for_each(|cell| options[cell.index()] = layout.digits());
        Self {
            places: Candidates::of(layout.cells(), layout.digits()),
            empty: layout.cells(),
            options,
            values: [None; CELLS],
        }
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let mut board = Self {
            places: Candidates::of(layout.cells(), layout.digits()),
            empty: layout.cells(),
            options: [DigitSet::EMPTY; CELLS],
            values: [None; CELLS],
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

    /// Every candidate.
    #[inline]
    pub fn candidates(&self) -> &Candidates {
        &self.places
    }

    /// The cells that can still take a digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit]
    }

    /// The digits that a cell can still take.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    /// The digits that any of `cells` can still take.
    #[inline]
    pub fn options_in(&self, cells: CellSet) -> DigitSet {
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
    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The cells that have exactly `count` candidates, for a count from 1 to 3.
    #[inline(always)]
    pub fn cells_with_options(&self, count: usize) -> CellSet {
        let mut more_than = [CellSet::EMPTY; 4];
        for cells in (0..super::SIDE).map(|index| self.places[Digit::from_index(index)]) {
            for level in (1..=count).rev() {
                more_than[level] |= more_than[level - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than[count - 1] - more_than[count]
    }

    /// The candidates that cannot be true together with `candidate`.
    #[inline]
    pub fn rivals(&self, layout: &Layout, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut rivals = Candidates::of(cell, self.options(cell));
        rivals[digit] = self.places[digit] & layout.peers(cell);
        rivals
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.options[candidate.cell.index()] -= candidate.digit;
        self.places.remove(candidate);
    }

    pub fn remove_all(&mut self, candidates: &Candidates) {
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
