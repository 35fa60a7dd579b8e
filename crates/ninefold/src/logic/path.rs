//! Chooses the steps of a path, one placement at a time, each with only the eliminations that it
//! needs.

use super::catalogue::teaching_order;
use super::ledger::Ledger;
use super::pruning::pruned;
use super::scan::{Appetite, ENOUGH, Finder, GO_ON, Match, Scan, finished};
use crate::budget::{Meter, Stopped};
use crate::grid::{Board, Candidates, CellSet, Cells, LayoutIn, Puzzle, in_width};
use crate::proof::{Family, Step, Technique, TechniqueSet, shape};

/// The most steps taken from one finder in one position.
const MOST_GATHERED: usize = 60;

#[derive(Clone, Copy)]
pub(crate) struct Walker<'a> {
    pub puzzle: &'a Puzzle,
    pub techniques: TechniqueSet,
    pub meter: &'a Meter,
}

impl<'a> Walker<'a> {
    /// Steps from `start` until `is_far_enough`. If the techniques run out first, the path ends with
    /// every elimination that they give.
    ///
    /// Steps that were found side by side may spoil each other's patterns: a fish may lose its fin.
    /// Then the finders are asked afresh.
    pub fn walk(
        &self,
        start: &Board,
        is_far_enough: impl Fn(&Board) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        in_width!(self.puzzle.layout(), C => self.of_width::<C>().walk(start, &is_far_enough))
    }

    /// The steps to the next placement. If a meter for looking `ahead` runs out before that, the
    /// easiest step, and `true` for the placement's being far off.
    pub fn onwards(
        &self,
        start: &Board,
        ahead: Option<&Meter>,
    ) -> Result<(Vec<Step>, bool), Stopped> {
        let walker = Walker { meter: ahead.unwrap_or(self.meter), ..*self };
        match walker.walk(start, |board| board.empty() != start.empty()) {
            Err(Stopped::OutOfBudget) if ahead.is_some() => {
                Ok((self.easiest_steps(start, 1)?, true))
            }
            steps => Ok((steps?, false)),
        }
    }

    /// Takes every step that the techniques give, with no care for the path.
    pub fn exhaust(&self, board: &mut Board) -> Result<(), Stopped> {
        *board = in_width!(self.puzzle.layout(), C => self.of_width::<C>().exhaust(board.cast())?.cast());
        Ok(())
    }

    /// Whether the techniques give any step.
    pub fn applies(&self, board: &Board) -> Result<bool, Stopped> {
        Ok(!self.easiest_steps(board, 1)?.is_empty())
    }

    /// The wanted steps of the easiest technique that has any.
    pub fn easiest(
        &self,
        board: &Board,
        is_wanted: &dyn Fn(&Step) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        in_width!(self.puzzle.layout(), C => self.of_width::<C>().easiest(&board.cast(), is_wanted))
    }

    /// Up to `most` steps, easiest first, each of which does something that those before do not.
    /// The Forcing family is asked only if nothing else applies.
    pub fn easiest_steps(&self, board: &Board, most: usize) -> Result<Vec<Step>, Stopped> {
        in_width!(self.puzzle.layout(), C => self.of_width::<C>().easiest_steps(&board.cast(), most))
    }

    /// Up to `most` of all the matches that the finders have, easiest first. Asked for all, the
    /// finders also try what is too costly for a path.
    pub fn matches(
        &self,
        board: &Board,
        most: usize,
        is_wanted: &mut dyn FnMut(Technique, &Match<'_, CellSet>) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        let walk = self.of_width::<CellSet>();
        let appetite = if most == usize::MAX { Appetite::Complete } else { Appetite::All };
        let scan = Scan { appetite, ..Scan::new(self.puzzle, &walk.layout, board, self.meter) };
        let mut steps = Vec::new();
        for &(technique, find) in walk.stages(true).chain(walk.stages(false)) {
            self.meter.spend(100)?;
            finished(find(&scan, &mut |found| {
                if is_wanted(technique, &found) {
                    steps.push(found.to_step(technique));
                }
                if steps.len() < most { GO_ON } else { ENOUGH }
            }))?;
            if steps.len() == most {
                break;
            }
        }
        Ok(steps)
    }

    fn of_width<C: Cells>(&self) -> Walk<'a, C> {
        let Self { puzzle, techniques, meter } = *self;
        Walk { puzzle, layout: LayoutIn::new(puzzle.layout()), techniques, meter }
    }
}

struct Walk<'a, C> {
    puzzle: &'a Puzzle,
    layout: LayoutIn<C>,
    techniques: TechniqueSet,
    meter: &'a Meter,
}

type Stage<C> = (Technique, Finder<C>);

impl<C: Cells> Walk<'_, C> {
    fn walk(
        &self,
        start: &Board,
        is_far_enough: &dyn Fn(&Board) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        // The checker and the caller look at the wide board.
        let (mut board, mut own, mut path) = (start.clone(), start.cast(), Vec::new());
        'search: while !board.empty().is_empty() && !is_far_enough(&board) {
            let empty = board.empty();
            for (index, mut step) in self.to_next_placement(&own)?.into_iter().enumerate() {
                step.remove.retain(|&candidate| board.has(candidate));
                if step.place.is_empty() && step.remove.is_empty() {
                    continue;
                }
                if index > 0 && shape::check(&step, &self.layout, &board).is_err() {
                    continue 'search;
                }
                step.apply_to(&self.layout, &mut board);
                step.apply_to(&self.layout, &mut own);
                path.push(step);
            }
            if board.empty() == empty {
                break;
            }
        }
        Ok(path)
    }

    fn exhaust(&self, mut board: Board<C>) -> Result<Board<C>, Stopped> {
        loop {
            let steps = self.easiest(&board, &|_| true)?;
            if steps.is_empty() {
                return Ok(board);
            }
            steps.iter().for_each(|step| step.apply_to(&self.layout, &mut board));
        }
    }

    fn easiest(
        &self,
        board: &Board<C>,
        is_wanted: &dyn Fn(&Step) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        for stage in self.stages(true).chain(self.stages(false)) {
            let mut steps = self.gather(stage, board, MOST_GATHERED)?;
            steps.retain(is_wanted);
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        Ok(Vec::new())
    }

    fn easiest_steps(&self, board: &Board<C>, most: usize) -> Result<Vec<Step>, Stopped> {
        let (mut steps, mut done) = (Vec::new(), Candidates::EMPTY);
        for stage in self.stages(true).chain(self.stages(false)) {
            if steps.len() == most || stage.0.family() == Family::Forcing && !steps.is_empty() {
                break;
            }
            for step in self.gather(stage, board, most)? {
                let effects: Candidates = step.place.iter().chain(&step.remove).copied().collect();
                if steps.len() < most && !effects.is_subset(&done) {
                    done |= effects;
                    steps.push(step);
                }
            }
        }
        Ok(steps)
    }

    fn stages(&self, singles: bool) -> impl Iterator<Item = &'static Stage<C>> {
        let has_constraints = !self.layout.rules().are_houses();
        let is_wanted = move |technique: Technique| {
            self.techniques.contains(technique)
                && (has_constraints || !technique.needs_constraints())
                && (technique.family() == Family::Singles) == singles
        };
        teaching_order().iter().filter(move |(technique, _)| is_wanted(*technique))
    }

    /// Up to `most` steps of one finder, each of which does something that those before do not.
    fn gather(
        &self,
        &(technique, find): &Stage<C>,
        board: &Board<C>,
        most: usize,
    ) -> Result<Vec<Step>, Stopped> {
        self.meter.spend(100)?;
        let (mut steps, mut effects) = (Vec::new(), Vec::<Candidates<C>>::new());
        let appetite = if most == 1 { Appetite::One } else { Appetite::Shortest };
        let scan = Scan { appetite, ..Scan::new(self.puzzle, &self.layout, board, self.meter) };
        finished(find(&scan, &mut |found| {
            let effect = found.place.map_or(found.remove, Candidates::from);
            if !effects.iter().any(|earlier| effect.is_subset(earlier)) {
                effects.push(effect);
                steps.push(found.to_step(technique));
            }
            if steps.len() < most { GO_ON } else { ENOUGH }
        }))?;
        Ok(steps)
    }

    fn single(&self, board: &Board<C>) -> Result<Option<Step>, Stopped> {
        let first = |stage| self.gather(stage, board, 1).map(|mut steps| steps.pop()).transpose();
        self.stages(true).find_map(first).transpose()
    }

    /// Gathers eliminations, always from the easiest technique that has any, until digits can be
    /// placed. Of those, it takes the one that opens up the most for the steps that it costs.
    fn to_next_placement(&self, start: &Board<C>) -> Result<Vec<Step>, Stopped> {
        if let Some(single) = self.single(start)? {
            return Ok(vec![single]);
        }
        let layout = &self.layout;
        let (mut ledger, mut board) = (Ledger::new(layout, start), start.clone());
        let (mut found, mut placements) = (Vec::new(), Vec::new());
        let mut hardest = 0;
        while placements.is_empty() {
            let mut gathered = self
                .stages(false)
                .enumerate()
                .map(|(rank, stage)| Ok((rank, self.gather(stage, &board, MOST_GATHERED)?)));
            let easiest = gathered.find(|steps: &Result<(usize, Vec<Step>), Stopped>| {
                !steps.as_ref().is_ok_and(|(_, steps)| steps.is_empty())
            });
            let Some((rank, mut steps)) = easiest.transpose()? else {
                return Ok(found.into_iter().map(|index| ledger.step(index).clone()).collect());
            };
            hardest = hardest.max(rank);
            // What was needed once may as well be used again: that often saves steps.
            if self
                .stages(false)
                .take(hardest + 1)
                .all(|(technique, _)| technique.family() != Family::Forcing)
            {
                for stage in self.stages(false).take(hardest + 1).skip(rank + 1) {
                    steps.extend(self.gather(stage, &board, MOST_GATHERED)?);
                }
            }
            let before = board.clone();
            for step in steps {
                step.remove.iter().for_each(|&candidate| board.remove(candidate));
                if step.place.is_empty() { &mut found } else { &mut placements }
                    .push(ledger.push(step, &before));
            }
            for stage in self.stages(true) {
                placements.extend(
                    self.gather(stage, &board, MOST_GATHERED)?
                        .into_iter()
                        .map(|single| ledger.push(single, &board)),
                );
            }
        }

        let mut best = (0, [].as_slice());
        for needed in placements.into_iter().map(|index| ledger.needed_for(index)) {
            let worth = self.worth(start, needed.iter().map(|&index| ledger.step(index)))?;
            if worth > best.0 {
                best = (worth, needed);
            }
        }
        Ok(pruned(layout, start, best.1.iter().map(|&index| ledger.entry(index))))
    }

    /// The candidates that the steps and the singles after them clear, for each eliminating step.
    fn worth<'s>(
        &self,
        start: &Board<C>,
        steps: impl Iterator<Item = &'s Step>,
    ) -> Result<usize, Stopped> {
        let (layout, mut board, mut cost) = (&self.layout, start.clone(), 0);
        for step in steps {
            step.apply_to(layout, &mut board);
            cost += usize::from(step.technique.family() != Family::Singles);
        }
        while let Some(single) = self.single(&board)? {
            single.apply_to(layout, &mut board);
        }
        Ok((start.candidates().len() - board.candidates().len()) * 1000 / cost.max(1))
    }
}
