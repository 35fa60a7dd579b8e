//! The digits that each cell may still hold, and which rules have yet to hear of a change.

use super::bit_set::BitSet;
use super::peers::Peers;
use crate::grid::{Cell, DigitSet};

/// Indexed by a byte, so that no access needs a check. After the grid's cells come the choices of
/// [combinations](super::combination), which are treated just like them.
pub type ByCell<T> = [T; 256];

/// Each cell's digits, with bit 0 for the digit 1.
pub type Options = ByCell<u16>;

/// Some digits of one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Literal {
    pub cell: u8,
    pub digits: u16,
}

/// A cell would lose these, its last digits. Without any, a rule fails as a whole.
#[derive(Default)]
pub struct Conflict(pub Literal);

pub type Outcome = Result<(), Conflict>;

/// What took digits out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Guess,
    /// This solved cell.
    Peer(u32),
    House(u32),
    Rule(u32),
    Clause(u32),
}

pub struct Grid {
    pub options: Options,
    /// The rules that read each cell.
    pub readers: ByCell<BitSet>,
    pub pending: BitSet,
    /// What is at work now.
    pub reason: Reason,
    /// Every removal so far.
    pub trail: Vec<(Literal, Reason)>,
    /// The cells that are down to one digit, which their peers still have.
    solved: ByCell<u8>,
    solved_count: usize,
}

impl Grid {
    pub fn new() -> Self {
        Self {
            options: [0; 256],
            readers: [BitSet::default(); 256],
            pending: BitSet::default(),
            reason: Reason::Guess,
            trail: Vec::with_capacity(1024),
            solved: [0; 256],
            solved_count: 0,
        }
    }

    #[inline]
    pub fn get(&self, cell: u8) -> u16 {
        self.options[usize::from(cell)]
    }

    /// Leaves a cell only those of its digits that are among `digits`.
    #[inline(always)]
    pub fn keep(&mut self, cell: u8, digits: u16) -> Outcome {
        let removed = Literal { cell, digits: self.get(cell) & !digits };
        if removed.digits == 0 { Ok(()) } else { self.remove(removed) }
    }

    #[inline]
    fn remove(&mut self, removed @ Literal { cell, digits }: Literal) -> Outcome {
        let left = self.get(cell) ^ digits;
        if left == 0 {
            return Err(Conflict(removed));
        }
        self.options[usize::from(cell)] = left;
        self.trail.push((removed, self.reason));
        self.pending.extend(&self.readers[usize::from(cell)]);
        self.solved[self.solved_count % 256] = cell;
        self.solved_count += usize::from(is_single(left));
        Ok(())
    }

    /// Takes the digit of each newly solved cell out of its peers.
    #[inline]
    pub fn spread(&mut self, peers: &Peers) -> Outcome {
        while let Some(count) = self.solved_count.checked_sub(1) {
            self.solved_count = count;
            let cell = self.solved[count % 256];
            let digit = self.get(cell);
            self.reason = Reason::Peer(cell.into());
            // Listing them without a branch spares a misprediction for most.
            let (mut holders, mut count) = ([0; 256], 0_u8);
            for &peer in peers.list(cell) {
                holders[usize::from(count)] = peer;
                count = count.wrapping_add(u8::from(self.get(peer) & digit != 0));
            }
            for &cell in &holders[..count.into()] {
                self.remove(Literal { cell, digits: digit })?;
            }
        }
        Ok(())
    }

    /// Goes back to options of which every rule has heard, and to their length of the trail.
    #[inline]
    pub fn restore(&mut self, options: &Options, trail: usize) {
        (self.options, self.pending, self.solved_count) = (*options, BitSet::default(), 0);
        self.trail.truncate(trail);
    }
}

/// True of no digit as well.
#[inline]
pub fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Each digit's bit, lowest first.
#[inline]
pub fn bits(digits: u16) -> impl Iterator<Item = u16> {
    DigitSet(digits).iter().map(|digit| DigitSet::from(digit).0)
}

#[inline]
pub fn byte(cell: Cell) -> u8 {
    cell.index() as u8
}
