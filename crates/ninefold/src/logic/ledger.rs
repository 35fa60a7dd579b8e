//! Which earlier steps each step's proof rests on.

use super::Move;
use super::finders::coloring::pairs_behind;
use super::reliance::relied_on;
use crate::grid::{Board, Candidate, Candidates, Cells, Layout};
use crate::proof::{Family, Step, Technique};
use crate::sorting::Sort;

/// Steps found from one start, each with the fewest others that it needs.
pub(super) struct Ledger<'a, C: Cells> {
    layout: &'a Layout,
    start: &'a Board<C>,
    entries: Vec<Entry<C>>,
}

struct Entry<C: Cells> {
    step: Step,
    /// The candidates of the start that it counts on being gone.
    premises: Candidates<C>,
    /// The candidates of the start that it rules out or uses up.
    excludes: Candidates<C>,
    /// The indices of all that it rests on, and its own, in order.
    needed: Vec<usize>,
    /// What a reader must work through for all of those.
    effort: usize,
}

impl<'a, C: Cells> Ledger<'a, C> {
    pub fn new(layout: &'a Layout, start: &'a Board<C>) -> Self {
        Self { layout, start, entries: Vec::new() }
    }

    /// That of steps which are taken one after another, with the board that they reach.
    pub fn of_path(layout: &'a Layout, start: &'a Board<C>, path: &[Step]) -> (Self, Board<C>) {
        let (mut ledger, mut board) = (Self::new(layout, start), start.clone());
        for step in path {
            ledger.push(step.clone(), &board);
            step.apply_to(layout, &mut board);
        }
        (ledger, board)
    }

    /// Enters a step that was found on `board`, which the steps before it led to. Returns its index.
    pub fn push(&mut self, step: Step, board: &Board<C>) -> usize {
        let premises =
            self.premises(&step, board) & (*self.start.candidates() - *board.candidates());
        let (mut missing, mut needed) = (premises, vec![self.entries.len()]);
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

        let rivals =
            |all, &placed| all | self.start.rivals(self.layout, placed) | Candidates::from(placed);
        let excludes = step.place.iter().fold(step.remove.iter().copied().collect(), rivals);
        let steps =
            needed.iter().map(|&index| self.entries.get(index).map_or(&step, |entry| &entry.step));
        let effort =
            steps.map(|step| if step.technique.family() == Family::Singles { 1 } else { 5 }).sum();
        self.entries.push(Entry { step, premises, excludes, needed, effort });
        self.entries.len() - 1
    }

    /// The candidates that a step may need to be ruled out or used up. Some techniques are named
    /// for the cells that are filled, and so rest on those digits too. Colouring is named for its
    /// pairs, though its proof needs only some of them to be pairs.
    fn premises(&self, step: &Step, board: &Board<C>) -> Candidates<C> {
        let scope = relied_on(&step.proof, self.layout, self.start, board);
        let cells = match step.technique {
            Technique::FullHouse | Technique::AvoidableRectangle => scope.cells(),
            Technique::Bug => self.start.empty(),
            Technique::Coloring => return scope | pairs_behind(step, self.layout, board),
            _ => return scope,
        };
        let placed = |cell| Some(Candidate::new(cell, board.value(cell)?));
        scope | cells.iter().filter_map(placed).collect()
    }

    /// The step that rules a candidate out of `board` with the least effort. A placement that was
    /// only considered, and is not on the board, rules nothing out.
    pub fn cheapest_against(&self, candidate: Candidate, board: &Board<C>) -> Option<usize> {
        let is_made = |placed: &Candidate| board.value(placed.cell).is_some();
        let against = self.entries.iter().enumerate().filter(|(_, entry)| {
            entry.excludes.contains(candidate) && entry.step.place.iter().all(is_made)
        });
        against.min_by_key(|(_, entry)| entry.effort).map(|(index, _)| index)
    }

    /// The steps that make a move on `board` with the least effort; none if no step does.
    pub fn steps_for(&self, goal: Move, board: &Board<C>) -> Vec<Step> {
        let last = match goal {
            Move::Remove(candidate) => self.cheapest_against(candidate, board),
            Move::Place(candidate) => (0..self.entries.len())
                .filter(|&index| self.step(index).place.contains(&candidate))
                .min_by_key(|&index| self.entries[index].effort),
        };
        let needed = last.map(|last| self.needed_for(last)).unwrap_or_default();
        needed.iter().map(|&index| self.step(index).clone()).collect()
    }

    /// A step's index and those of all that it rests on, in order.
    pub fn needed_for(&self, index: usize) -> &[usize] {
        &self.entries[index].needed
    }

    /// A step, with the candidates of the start that it counts on being gone.
    pub fn entry(&self, index: usize) -> (&Step, Candidates<C>) {
        (self.step(index), self.entries[index].premises)
    }

    pub fn step(&self, index: usize) -> &Step {
        &self.entries[index].step
    }
}
