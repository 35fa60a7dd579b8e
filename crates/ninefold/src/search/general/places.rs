//! Where each digit can still go in each house. It follows the trail a removal at a time, so a
//! house costs nothing while its cells keep their digits.

use super::blame::Blame;
use super::grid::{ByCell, Conflict, Grid, Literal, Outcome, Reason, bits, byte, is_single};
use super::peers::Peers;
use crate::grid::{Cell, CellSet, DigitSet, Layout, SIDE};

/// For each digit, a bit for each of a house's cells that has it.
type Masks = [u16; SIDE];

struct House {
    cells: [u8; SIDE],
}

pub struct Places {
    size: usize,
    houses: Vec<House>,
    /// The houses of one cell after another, each with the cell's bit there.
    homes: Vec<(u16, u16)>,
    starts: ByCell<[u32; 2]>,
    masks: Vec<Masks>,
    /// Each digit's cells in the whole grid.
    holders: [CellSet; SIDE],
    /// The same before each guess.
    earlier_masks: Vec<Masks>,
    earlier_holders: Vec<[CellSet; SIDE]>,
    /// How much of the trail it has seen.
    seen: usize,
    /// Houses and digits that have come down to two or three places. With more, there is seldom a
    /// cell that sees them all.
    few: Vec<(u16, u8)>,
}

impl Places {
    pub fn new(layout: &Layout, houses: impl Iterator<Item = CellSet>) -> Self {
        let (size, mut counts) = (layout.size(), [0; 256]);
        let house = |own: CellSet| {
            let mut cells = [0; SIDE];
            cells.iter_mut().zip(own).for_each(|(to, cell)| *to = byte(cell));
            own.iter().for_each(|cell| counts[cell.index()] += 1);
            House { cells }
        };
        let houses: Vec<House> = houses.map(house).collect();
        let mut end = 0;
        let mut starts = counts.map(|count| {
            end += count;
            [end - count; 2]
        });
        let mut homes = vec![(0, 0); end as usize];
        for (number, house) in (0..).zip(&houses) {
            for (place, &cell) in house.cells[..size].iter().enumerate() {
                let [_, end] = &mut starts[usize::from(cell)];
                homes[*end as usize] = (number, 1 << place);
                *end += 1;
            }
        }
        let masks = std::array::from_fn(|digit| if digit < size { layout.digits().0 } else { 0 });
        Self {
            size,
            masks: vec![masks; houses.len()],
            houses,
            homes,
            starts,
            holders: [layout.cells(); SIDE],
            earlier_masks: Vec::new(),
            earlier_holders: Vec::new(),
            seen: 0,
            few: Vec::new(),
        }
    }

    /// Notes the removals that are new, and places hidden singles. Tells how many it has seen.
    #[inline]
    pub fn follow(&mut self, grid: &mut Grid, peers: &Peers) -> Result<usize, Conflict> {
        let before = self.seen;
        while let Some(&(Literal { cell, digits }, _)) = grid.trail.get(self.seen) {
            self.seen += 1;
            let [start, end] = self.starts[usize::from(cell)];
            for digit in DigitSet(digits) {
                let index = digit.index() % SIDE;
                self.holders[index].remove(Cell::from_index(cell.into()));
                for &(house, bit) in &self.homes[start as usize..end as usize] {
                    let mask = &mut self.masks[usize::from(house)][index];
                    *mask &= !bit;
                    let rest = *mask & mask.wrapping_sub(1);
                    if rest == 0 {
                        grid.reason = Reason::House(house.into());
                        let place = self.houses[usize::from(house)].at(*mask).next();
                        grid.keep(place.ok_or_else(Conflict::default)?, 1 << index)?;
                        grid.spread(peers)?;
                    } else if is_single(rest & (rest - 1)) {
                        self.few.push((house, index as u8));
                    }
                }
            }
        }
        Ok(self.seen - before)
    }

    /// Applies locked candidates until they remove something. Tells whether they did.
    #[inline]
    pub fn lock(&mut self, grid: &mut Grid, peers: &Peers) -> Result<bool, Conflict> {
        while let Some((number, digit)) = self.few.pop() {
            let (house, mask) = (
                &self.houses[usize::from(number)],
                self.masks[usize::from(number)][usize::from(digit)],
            );
            if !is_single(mask) {
                grid.reason = Reason::House(number.into());
                let seeing = house.at(mask).map(|cell| peers.around(cell)).reduce(|a, b| a & b);
                self.claim(seeing.unwrap_or_default(), 1 << digit, grid)?;
                if grid.trail.len() > self.seen {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Takes a digit out of some cells, few of which have it.
    #[inline]
    pub fn claim(&self, cells: CellSet, digit: u16, grid: &mut Grid) -> Outcome {
        let victims = cells & self.holders[digit.trailing_zeros() as usize % SIDE];
        victims.iter().try_for_each(|cell| grid.keep(byte(cell), !digit))
    }

    /// Visits each digit that has just two places in a house, with those.
    #[inline]
    pub fn each_pair(&self, mut visit: impl FnMut(u16, [u8; 2])) {
        for (house, masks) in self.houses.iter().zip(&self.masks) {
            let mut digits = 0;
            for (digit, mask) in masks.iter().enumerate() {
                let rest = mask & mask.wrapping_sub(1);
                digits |= u16::from((rest != 0) & is_single(rest)) << digit;
            }
            for digit in bits(digits) {
                let mask = masks[digit.trailing_zeros() as usize % SIDE];
                let places = [mask.trailing_zeros(), mask.ilog2()];
                visit(digit, places.map(|place| house.cells[place as usize % SIDE]));
            }
        }
    }

    /// Blames what has left some digit without a place in a house.
    pub fn explain(&self, house: u32, blame: &mut Blame<'_>) {
        let cells = &self.houses[house as usize].cells[..self.size];
        let homeless = cells.iter().fold(!0, |digits, &cell| digits & !blame.left(cell));
        cells.iter().for_each(|&cell| blame.add(cell, homeless & homeless.wrapping_neg()));
    }

    /// Remembers what is known before a guess.
    pub fn save(&mut self) {
        self.earlier_masks.extend_from_slice(&self.masks);
        self.earlier_holders.push(self.holders);
    }

    /// Goes back to before the guess at this depth, where the trail had this length.
    pub fn restore(&mut self, depth: usize, trail: usize) {
        let count = self.masks.len();
        self.masks.copy_from_slice(&self.earlier_masks[depth * count..][..count]);
        (self.holders, self.seen) = (self.earlier_holders[depth], trail);
        self.earlier_masks.truncate(depth * count);
        self.earlier_holders.truncate(depth);
        self.few.clear();
    }
}

impl House {
    #[inline]
    fn at(&self, mask: u16) -> impl Iterator<Item = u8> {
        DigitSet(mask).iter().map(|place| self.cells[place.index() % SIDE])
    }
}
