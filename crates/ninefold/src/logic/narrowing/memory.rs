//! Remembers what premises left. The trails of one position mostly ask the same few questions.

use super::Options;
use crate::grid::{CellSet, DigitSet, Layout, SIDE};
use crate::proof::Premise;

const SLOTS: usize = 1 << 15;

/// The options of a premise's empty cells, in order.
type Shares = [DigitSet; SIDE];

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The premise's number, from 1.
    premise: u16,
    asked: Shares,
    /// All empty if it could not be met.
    left: Shares,
}

/// Each question has one slot, which it takes from whatever was there.
#[derive(Default)]
pub(crate) struct Memory(Vec<Slot>);

impl Memory {
    /// As [`Premise::narrowed`], and whether that took any work. A premise must always come with
    /// the same `index`, and the same digits outside its `empty` cells.
    pub fn narrowed(
        &mut self,
        (index, premise): (usize, &Premise),
        empty: CellSet,
        layout: &Layout,
        options: &Options,
    ) -> (Option<Options>, bool) {
        let Some(number) = u16::try_from(index + 1).ok().filter(|_| empty.len() <= SIDE) else {
            return (premise.narrowed(layout, options), true);
        };
        let shares = |options: &Options| {
            let mut shares = Shares::default();
            shares.iter_mut().zip(empty).for_each(|(share, cell)| *share = options[cell]);
            shares
        };
        let asked = shares(options);
        let mix = |hash: u64, it: &DigitSet| {
            (hash << 5 ^ hash >> 59 ^ u64::from(it.0)).wrapping_mul(MIXER)
        };
        let hash = asked.iter().fold(u64::from(number).wrapping_mul(MIXER), mix);
        self.0.resize(SLOTS, Slot::default());
        let slot = &mut self.0[(hash >> 40) as usize % SLOTS];
        if (slot.premise, slot.asked) != (number, asked) {
            let left = premise.narrowed(layout, options);
            *slot = Slot {
                premise: number,
                asked,
                left: left.as_ref().map(shares).unwrap_or_default(),
            };
            return (left, true);
        }
        let mut left = *options;
        empty.iter().zip(slot.left).for_each(|(cell, share)| left[cell] = share);
        (Some(left).filter(|_| !slot.left[0].is_empty()), false)
    }
}

/// 2⁶⁴ divided by the golden ratio.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
