//! What finders are given, and how they report.

use std::ops::ControlFlow;

use crate::budget::{Meter, Stopped};
use crate::grid::{Board, Candidate, Candidates, Cells, Digit, DigitSet, House, LayoutIn, Puzzle};
use crate::proof::{Proof, Step, Technique};

/// The position that a finder searches.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a, C: Cells> {
    pub layout: &'a LayoutIn<C>,
    pub board: &'a Board<C>,
    /// The uniqueness finders count on its having exactly one solution.
    pub puzzle: &'a Puzzle,
    pub meter: &'a Meter,
    pub appetite: Appetite,
}

/// How many of a finder's matches are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Appetite {
    /// Any one that is quick to find, whether or not it leads anywhere.
    One,
    /// The shortest, to make a path of.
    Shortest,
    /// All, to pick from. They include those that a path would be offered.
    All,
    /// All, to be listed, however long that takes.
    Complete,
}

/// Why a finder did not run to its end.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Halt {
    /// The visitor has what it wanted.
    Enough,
    Stopped(Stopped),
}

pub(crate) type Flow = ControlFlow<Halt>;
pub(crate) const GO_ON: Flow = ControlFlow::Continue(());
pub(crate) const ENOUGH: Flow = ControlFlow::Break(Halt::Enough);

/// A deduction that a finder has spotted. Its proof is built only on request.
pub(crate) struct Match<'a, C: Cells> {
    pub place: Option<Candidate>,
    pub remove: Candidates<C>,
    pub proof: &'a dyn Fn() -> Proof,
}

pub(crate) type Visit<'a, C> = &'a mut dyn FnMut(Match<'_, C>) -> Flow;
pub(crate) type Finder<C> = fn(&Scan<'_, C>, Visit<'_, C>) -> Flow;

impl<'a, C: Cells> Scan<'a, C> {
    pub fn new(
        puzzle: &'a Puzzle,
        layout: &'a LayoutIn<C>,
        board: &'a Board<C>,
        meter: &'a Meter,
    ) -> Self {
        Self { layout, board, puzzle, meter, appetite: Appetite::Shortest }
    }

    /// The cells of a house that can still take a digit.
    #[inline]
    pub fn places(&self, house: House, digit: Digit) -> C {
        self.board.places(digit) & self.layout.cells_of(house)
    }

    #[inline]
    pub fn empty_in(&self, house: House) -> C {
        self.board.empty() & self.layout.cells_of(house)
    }

    /// The digits that have more than 0, 1, 2 and so on places in a house.
    #[inline(always)]
    pub fn tally<const N: usize>(&self, house: House) -> [DigitSet; N] {
        let mut more_than = [DigitSet::EMPTY; N];
        for &cell in self.layout.cells_in_order(house) {
            let digits = self.board.options(cell);
            for count in (1..N).rev() {
                more_than[count] |= more_than[count - 1] & digits;
            }
            more_than[0] |= digits;
        }
        more_than
    }

    /// The places of a digit that see all of `cells`.
    #[inline]
    pub fn seeing(&self, cells: C, digit: Digit) -> C {
        self.layout.common_peers(cells) & self.board.places(digit)
    }

    #[inline]
    pub fn spend(&self, work: usize) -> Flow {
        self.meter
            .spend(work)
            .map_or_else(|stopped| ControlFlow::Break(Halt::Stopped(stopped)), |()| GO_ON)
    }

    /// Reports a match, if it removes any candidate that is still there.
    #[inline]
    pub fn removing(
        &self,
        remove: Candidates<C>,
        proof: &dyn Fn() -> Proof,
        visit: Visit<'_, C>,
    ) -> Flow {
        let remove = remove & *self.board.candidates();
        if remove.is_empty() { GO_ON } else { visit(Match { place: None, remove, proof }) }
    }
}

impl<C: Cells> Match<'_, C> {
    pub fn to_step(&self, technique: Technique) -> Step {
        let (place, remove) = (Vec::from_iter(self.place), self.remove.sorted());
        Step { technique, place, remove, proof: (self.proof)() }
    }
}

/// Reports a match that places a digit.
#[inline]
pub(crate) fn placing<C: Cells>(
    candidate: Candidate,
    proof: &dyn Fn() -> Proof,
    visit: Visit<'_, C>,
) -> Flow {
    visit(Match { place: Some(candidate), remove: Candidates::EMPTY, proof })
}

/// A finder's outcome for its caller: only being stopped is a failure.
pub(crate) fn finished(flow: Flow) -> Result<(), Stopped> {
    match flow {
        ControlFlow::Break(Halt::Stopped(stopped)) => Err(stopped),
        _ => Ok(()),
    }
}
