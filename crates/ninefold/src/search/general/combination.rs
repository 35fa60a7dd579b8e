//! Cells that differ and hold one of a few sets of digits, as a cage or a renban line does.

use super::blame::Blame;
use super::grid::{Conflict, Grid, Outcome, bits, byte, is_single};
use super::lanes::Lanes;
use super::peers::Peers;
use super::places::Places;
use crate::grid::{CellSet, DigitSet, SIDE};

/// Each set's bit in a choice.
const BITS: [Lanes; 2] = [
    Lanes([1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80]),
    Lanes([0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000]),
];

#[derive(Debug)]
pub struct Combination {
    pub cells: Vec<u8>,
    own: CellSet,
    /// A place beyond the grid's cells, which has a bit for each set that is left. Guesses and
    /// clauses can then speak of the set as a whole.
    pub choice: Option<u8>,
    /// Spare lanes hold no digit.
    sets: Vec<Lanes>,
}

impl Combination {
    pub fn new(cells: CellSet, sets: &[DigitSet]) -> Self {
        let lanes = |sets: &[DigitSet]| {
            Lanes(std::array::from_fn(|lane| sets.get(lane).map_or(0, |set| set.0)))
        };
        Self {
            cells: cells.iter().map(byte).collect(),
            own: cells,
            choice: None,
            sets: sets.chunks(8).map(lanes).collect(),
        }
    }

    pub fn set_count(&self) -> usize {
        self.sets.iter().flat_map(|sets| sets.0).filter(|&set| set != 0).count()
    }

    /// Places the naked and hidden singles of each set apart, and keeps what any set leaves.
    pub fn apply(&self, grid: &mut Grid, peers: &Peers, places: &Places) -> Outcome {
        let (mut open, mut count, mut placed) = ([0; 16], 0, 0);
        for &cell in &self.cells {
            let digits = grid.get(cell);
            open[count % 16] = cell;
            count += usize::from(!is_single(digits));
            placed |= if is_single(digits) { digits } else { 0 };
        }
        let (open, placed) = (&open[..count], Lanes::all(placed));
        let (mut kept, mut options) = ([Lanes::EMPTY; SIDE], [Lanes::EMPTY; SIDE]);
        let (mut any_alive, mut spared) = (Lanes::EMPTY, Lanes::EMPTY);
        let chosen = Lanes::all(self.choice.map_or(!0, |choice| grid.get(choice)));
        for (&sets, &own) in self.sets.iter().zip(BITS.iter().cycle()) {
            let mut alive =
                (sets & placed).equals(placed) & !sets.is_empty() & !(chosen & own).is_empty();
            let wanted = sets & !placed;
            let [mut once, mut twice, mut naked, mut taken, mut covered] = [Lanes::EMPTY; 5];
            for (options, &cell) in options.iter_mut().zip(open) {
                *options = wanted & Lanes::all(grid.get(cell));
                (once, twice) = (once | *options, twice | once & *options);
                naked = naked | *options & options.is_single();
            }
            for options in &mut options[..count] {
                let hidden = *options & !twice;
                *options = *options & (!naked | options.is_single()) & (hidden | hidden.is_empty());
                let single = *options & options.is_single();
                alive =
                    alive & !options.is_empty() & hidden.is_single() & (single & taken).is_empty();
                (taken, covered) = (taken | single, covered | *options);
            }
            alive = alive & covered.equals(wanted);
            for (kept, &options) in kept.iter_mut().zip(&options[..count]) {
                *kept = *kept | options & alive;
            }
            (any_alive, spared) = (any_alive | alive & own, spared | alive & !wanted);
        }
        if any_alive.union() == 0 {
            return Err(Conflict::default());
        }
        self.choice.map_or(Ok(()), |choice| grid.keep(choice, any_alive.union()))?;
        for (&cell, kept) in open.iter().zip(kept) {
            grid.keep(cell, kept.union())?;
        }
        // Every set that is left has these.
        bits(!spared.union()).try_for_each(|digit| {
            let holding = open.iter().copied().filter(|&cell| grid.get(cell) & digit != 0);
            let seeing = holding.map(|cell| peers.around(cell)).reduce(|a, b| a & b);
            places.claim(seeing.unwrap_or_default() - self.own, digit, grid)
        })
    }

    /// Finds what keeps each set out: the choice, a cell with none of it, a digit with no place, or
    /// else all that is missing of it.
    pub fn explain(&self, blame: &mut Blame<'_>) {
        let (mut left, mut unblamed) = ([0; SIDE], [0; SIDE]);
        for (place, &cell) in self.cells.iter().enumerate() {
            (left[place], unblamed[place]) = (blame.left(cell), blame.unblamed(cell));
        }
        let count = self.cells.len();
        let (open, chosen) =
            self.choice.map_or((!0, !0), |it| (blame.unblamed(it), blame.left(it)));
        let bits = BITS.iter().flat_map(|bits| bits.0).cycle();
        for (set, bit) in self.sets.iter().flat_map(|sets| sets.0).zip(bits) {
            let obstacle = |options: &[u16]| match options.iter().position(|it| it & set == 0) {
                Some(place) => Some((place..place + 1, set)),
                None => {
                    let lacking = options.iter().fold(set, |lacking, digits| lacking & !digits);
                    (lacking != 0).then_some((0..count, lacking & lacking.wrapping_neg()))
                }
            };
            if open & bit == 0 || obstacle(&unblamed[..count]).is_some() {
                continue;
            }
            if let Some(choice) = self.choice.filter(|_| chosen & bit == 0) {
                blame.add(choice, bit);
                continue;
            }
            let (places, digits) = obstacle(&left[..count]).unwrap_or((0..count, set));
            for place in places {
                blame.add(self.cells[place], digits);
                unblamed[place] &= left[place] | !digits;
            }
        }
    }
}
