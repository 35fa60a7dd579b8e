//! The plain solver, which knows only houses. The others are tested against it, and seeds rest on
//! its order of solutions.

use std::ops::ControlFlow;

use super::up_to;
use crate::budget::{Meter, Stopped};
use crate::grid::{
    Board, CELLS, Candidate, Candidates, Cell, Cells, Digit, DigitSet, House, Layout, LayoutIn,
    SIDE, Solution, in_width,
};

/// The guesses allowed between one solution and the next: several seconds' worth. Only an almost
/// empty jigsaw is known to need more.
pub(crate) const PATIENCE: u64 = 2_000_000;

/// What it costs to follow up the first board, or one guess.
pub(crate) const WORK_PER_GUESS: usize = 100;

/// Something that exactly one candidate must satisfy.
#[derive(Clone, Copy)]
enum Requirement {
    Cell(Cell),
    Place(House, Digit),
}

impl Requirement {
    const COUNT: usize = CELLS + House::SLOTS * SIDE;

    fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Place(house, digit) => CELLS + house.index() * SIDE + digit.index(),
        }
    }
}

type Visit<'a> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;

struct Search<'a, 'v, C> {
    layout: LayoutIn<C>,
    /// How often each requirement has failed. Guessing at those first finds a small contradiction
    /// at once, instead of again under every guess made elsewhere.
    failures: Vec<u32>,
    patience: u64,
    guesses_left: u64,
    meter: Option<&'a Meter>,
    visit: Visit<'v>,
}

/// Shows `visit` each completion of `board`, in a fixed order, until it breaks.
pub(crate) fn each_solution(
    layout: &Layout,
    board: Board,
    patience: u64,
    meter: Option<&Meter>,
    visit: Visit<'_>,
) -> Result<(), Stopped> {
    debug_assert!(layout.rules().are_houses(), "other constraints would be ignored");
    let failures = vec![0; Requirement::COUNT];
    let flow = in_width!(layout, C => {
        let layout = LayoutIn::<C>::new(layout);
        Search { layout, failures, patience, guesses_left: patience, meter, visit }.explore(board.cast())
    });
    flow.break_value().unwrap_or(Ok(()))
}

/// The first `limit` completions of `board`.
pub(crate) fn solutions(
    layout: &Layout,
    board: Board,
    limit: usize,
    patience: u64,
) -> Result<Vec<Solution>, Stopped> {
    let mut found = Vec::new();
    each_solution(layout, board, patience, None, &mut up_to(limit as u64, |it| found.push(it)))?;
    Ok(found)
}

impl<C: Cells> Search<'_, '_, C> {
    fn explore(&mut self, mut board: Board<C>) -> ControlFlow<Result<(), Stopped>> {
        if let Some(Err(stopped)) = self.meter.map(|meter| meter.spend(WORK_PER_GUESS)) {
            return ControlFlow::Break(Err(stopped));
        }
        if let Err(requirement) = self.place_singles(&mut board) {
            let failures = &mut self.failures[requirement.index()];
            *failures = failures.saturating_add(1);
            return ControlFlow::Continue(());
        }
        let Some(choices) = self.best_guess(&board) else {
            self.guesses_left = self.patience;
            self.meter.inspect(|meter| meter.renew());
            return (self.visit)(board.solution()).map_break(Ok);
        };
        for choice in choices.iter() {
            if self.guesses_left == 0 {
                return ControlFlow::Break(Err(Stopped::OutOfBudget));
            }
            self.guesses_left -= 1;
            let mut next = board.clone();
            next.place(&self.layout, choice);
            self.explore(next)?;
        }
        ControlFlow::Continue(())
    }

    /// Fills in all that is forced, or names a requirement that nothing can satisfy.
    fn place_singles(&self, board: &mut Board<C>) -> Result<(), Requirement> {
        loop {
            if let Some(cell) = (board.empty() - board.candidates().cells()).first() {
                return Err(Requirement::Cell(cell));
            }
            let before = board.empty();
            for cell in board.cells_with_options(1) {
                let digit = board.options(cell).first().ok_or(Requirement::Cell(cell))?;
                board.place(&self.layout, Candidate::new(cell, digit));
            }
            if board.empty() == before {
                self.layout
                    .houses()
                    .iter()
                    .try_for_each(|house| self.place_hidden(board, house))?;
            }
            if board.empty() == before {
                return Ok(());
            }
        }
    }

    fn place_hidden(&self, board: &mut Board<C>, house: House) -> Result<(), Requirement> {
        let cells = self.layout.cells_of(house);
        let (mut placed, mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in cells {
            placed |= board.value(cell).map_or(DigitSet::EMPTY, DigitSet::from);
            twice |= once & board.options(cell);
            once |= board.options(cell);
        }
        for digit in self.layout.digits() - placed - twice {
            let cell =
                (board.places(digit) & cells).first().ok_or(Requirement::Place(house, digit))?;
            board.place(&self.layout, Candidate::new(cell, digit));
        }
        Ok(())
    }

    /// The candidates of the requirement with the fewest for its failures; none on a full board.
    fn best_guess(&self, board: &Board<C>) -> Option<Candidates<C>> {
        let cells =
            board.empty().iter().map(|cell| (Requirement::Cell(cell), board.options(cell).len()));
        let places = self.layout.houses().iter().flat_map(|house| {
            let cells = self.layout.cells_of(house) & board.empty();
            let count = move |digit| {
                (Requirement::Place(house, digit), (board.places(digit) & cells).len())
            };
            board.options_in(cells).iter().map(count)
        });
        let (best, _) = cells.chain(places).min_by_key(|&(requirement, choices)| {
            ((choices * choices) << 16) as u64 / (u64::from(self.failures[requirement.index()]) + 1)
        })?;
        Some(match best {
            Requirement::Cell(cell) => Candidates::of(cell, board.options(cell)),
            Requirement::Place(house, digit) => {
                Candidates::of(board.places(digit) & self.layout.cells_of(house), digit)
            }
        })
    }
}
