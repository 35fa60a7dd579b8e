//! Which earlier steps each step's proof rests on.

use crate::grid::{Board, Candidate, Candidates, CellSet, Layout};
use crate::proof::{Family, Step, Technique};
use crate::sorting::Sort;

/// Steps found from one start, each with the fewest others that it needs.
pub(super) struct Ledger<'a> {
    layout: &'a Layout,
    start: &'a Board,
    entries: Vec<Entry>,
}

struct Entry {
    step: Step,
    /// The candidates of the start that it rules out or uses up.
    excludes: Candidates,
    /// The indices of all that it rests on, and its own, in order.
    needed: Vec<usize>,
    /// What a reader must work through for all of those.
    effort: usize,
}

impl<'a> Ledger<'a> {
    pub fn new(layout: &'a Layout, start: &'a Board) -> Self {
        Self { layout, start, entries: Vec::new() }
    }

    /// Enters a step that was found on `board`, which the steps before it led to. Returns its index.
    pub fn push(&mut self, mut step: Step, board: &Board) -> usize {
        let mut missing =
            step.proof.scope(self.layout) & (*self.start.candidates() - *board.candidates());
        let mut needed = vec![self.entries.len()];
        // Settling the costliest first lets its steps cover the others where it can.
        let mut removers: Vec<(Candidate, usize)> = missing
            .iter()
            .filter_map(|gone| Some((gone, self.cheapest_against(gone, board)?)))
            .collect();
        removers.sort_short_by_key(|&(_, remover)| std::cmp::Reverse(self.entries[remover].effort));
        for (gone, remover) in removers {
            if missing.contains(gone) {
                self.entries[remover]
                    .needed
                    .iter()
                    .for_each(|&index| missing -= self.entries[index].excludes);
                needed.extend(&self.entries[remover].needed);
            }
        }
        needed.sort_long_by_key(|&step| step);
        needed.dedup();
        if step.technique == Technique::FullHouse && !self.fills_house(&step, &needed) {
            step.technique = Technique::HiddenSingle;
        }

        let rivals =
            |all, &placed| all | self.start.rivals(self.layout, placed) | Candidates::from(placed);
        let excludes = step.place.iter().fold(step.removed(), rivals);
        let steps =
            needed.iter().map(|&index| self.entries.get(index).map_or(&step, |entry| &entry.step));
        let effort =
            steps.map(|step| if step.technique.family() == Family::Singles { 1 } else { 5 }).sum();
        self.entries.push(Entry { step, excludes, needed, effort });
        self.entries.len() - 1
    }

    /// Whether a single and the steps that it rests on fill its house. Only then is it a full house
    /// for a reader who is given no other steps.
    fn fills_house(&self, single: &Step, needed: &[usize]) -> bool {
        let steps = needed.iter().filter_map(|&index| self.entries.get(index));
        let filled: CellSet = steps.flat_map(|entry| &entry.step.place).map(|it| it.cell).collect();
        let house = single.proof.scope(self.layout).cells();
        ((house & self.start.empty()) - filled).len() == 1
    }

    /// The step that rules a candidate out of `board` with the least effort. A placement that was
    /// only considered, and is not on the board, rules nothing out.
    pub fn cheapest_against(&self, candidate: Candidate, board: &Board) -> Option<usize> {
        let is_made = |placed: &Candidate| board.value(placed.cell).is_some();
        let against = self.entries.iter().enumerate().filter(|(_, entry)| {
            entry.excludes.contains(candidate) && entry.step.place.iter().all(is_made)
        });
        against.min_by_key(|(_, entry)| entry.effort).map(|(index, _)| index)
    }

    /// A step's index and those of all that it rests on, in order.
    pub fn needed_for(&self, index: usize) -> &[usize] {
        &self.entries[index].needed
    }

    pub fn step(&self, index: usize) -> &Step {
        &self.entries[index].step
    }
}
