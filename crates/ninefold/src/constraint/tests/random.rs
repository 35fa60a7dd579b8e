//! Holds the solver to plain filtering by what the constraints mean.

use std::collections::HashSet;
use std::ops::ControlFlow;

use rand_core::Rng;
use rand_pcg::Pcg64;

use crate::budget::Budget;
use crate::constraint::{Constraint, ConstraintKind, Numbers, Placing};
use crate::grid::{Board, Cell, CellSet, Layout, Puzzle, Rules, Solution};
use crate::search::{general, reference};

/// The first solutions that the general solver finds, if it finds them soon.
fn solved(puzzle: &Puzzle, limit: usize, work: u64) -> Option<Vec<Solution>> {
    let mut found = Vec::new();
    let outcome = general::each_solution(puzzle, &Budget::new(work).meter(), &mut |solution| {
        found.push(solution);
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.ok().map(|()| found)
}

/// A grid with a few open rows or columns, or an empty 4×4, whose fillings can all be listed.
struct Trial {
    random: Pcg64,
    plain: Layout,
    open: CellSet,
}

impl Trial {
    fn new(plain: Layout, seed: usize) -> Self {
        let (size, random) = (plain.size(), Pcg64::new(seed as u128, plain.size() as u128));
        let (count, start) = if size == 4 { (4, 0) } else { (3, seed / 2 % (size / 3) * 3) };
        let open = match seed % 2 {
            0 => CellSet::rectangle(start, 0, count, size),
            _ => CellSet::rectangle(0, start, size, count),
        };
        Self { random, plain, open }
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn pick(&mut self, cells: CellSet) -> Cell {
        cells.iter().nth(self.below(cells.len())).unwrap()
    }

    /// It mostly goes on to a cell nearby, and now and then meets itself.
    fn line(&mut self, start: Cell, length: usize) -> Vec<Cell> {
        let mut line = vec![start];
        while line.len() < length {
            let near = CellSet::from(line[line.len() - 1]).grown().grown() & self.plain.cells();
            let next = self.pick(near);
            line.extend((!line.contains(&next) || self.below(4) == 0).then_some(next));
        }
        line
    }

    /// The cells from edge to edge through this one.
    fn across(&mut self, through: Cell, steps: [(isize, isize); 2]) -> Vec<Cell> {
        let (down, across) = steps[self.below(2)];
        let offset = |to: usize, from: usize| to as isize - from as isize;
        let is_on = |cell: &Cell| {
            offset(cell.row(), through.row()) * across == offset(cell.col(), through.col()) * down
        };
        let mut cells: Vec<Cell> = self.plain.cells().iter().filter(is_on).collect();
        if self.below(2) == 0 {
            cells.reverse();
        }
        cells
    }

    /// It may be faulty.
    fn constraint(&mut self, kind: ConstraintKind) -> Constraint {
        let (size, start, length) = (self.plain.size(), self.pick(self.open), 2 + self.below(5));
        let block = |height, width| {
            let (top, left) =
                (start.row().min(size + 1 - height), start.col().min(size + 1 - width));
            CellSet::rectangle(top - 1, left - 1, height, width).iter().collect()
        };
        let parts: Vec<Vec<Cell>> = match kind.0.placing {
            Placing::Grid | Placing::Map => vec![Vec::new()],
            Placing::Cell => vec![vec![start]],
            Placing::Edge => vec![block(1 + length % 2, 2 - length % 2)],
            Placing::Corner => vec![block(2, 2)],
            Placing::Area | Placing::Line => vec![self.line(start, length)],
            Placing::Outside => vec![self.across(start, [(0, 1), (1, 0)])],
            Placing::Slant => vec![self.across(start, [(1, 1), (1, -1)])],
            Placing::Arrow => vec![block(1, 1 + length / 6), self.line(start, length)],
            Placing::Twins => {
                let other = self.pick(self.plain.cells());
                vec![self.line(start, length / 2), self.line(other, length / 2)]
            }
        };
        let count = match kind.0.numbers {
            Numbers::None => 0,
            Numbers::Optional => self.below(4).min(1),
            Numbers::One => 1,
            Numbers::Digits => 1 + self.below(4),
        };
        let bound = [size, size * (size + 1) / 2][self.below(2)] + 1;
        let numbers = (0..count).map(|_| self.below(bound) as u16).collect();
        Constraint { kind, parts, numbers }
    }

    /// A full grid that meets as much of a layout as is quickly done.
    fn target(&mut self, layout: &Layout) -> Solution {
        let cell = self.pick(self.plain.cells());
        let digit = self.plain.digits().iter().nth(self.below(self.plain.size())).unwrap();
        let first = |layout: &Layout| {
            let empty = Puzzle::new(layout.clone(), []).unwrap();
            solved(&empty.limited(cell, digit.into()), 1, 300_000)?.pop()
        };
        first(layout).or_else(|| first(&self.plain)).unwrap()
    }

    /// A puzzle with one solution, several constraints of a kind that fit it, and few givens.
    fn puzzle(mut self, kind: ConstraintKind) -> Option<Puzzle> {
        self.open = self.plain.cells();
        let whole = (!kind.is_listed()).then(|| Constraint::new(kind, []));
        let mut layout = self.plain.with(whole).ok()?;
        let target = Some(self.target(&layout)).filter(|target| layout.is_met_by(target))?;
        for _ in 0..if kind.is_listed() { self.plain.size() } else { 0 } {
            let fitting = (0..200).find_map(|_| {
                let more = layout.with([self.constraint(kind)]).ok();
                more.filter(|more| more.is_met_by(&target))
            });
            layout = fitting.unwrap_or(layout);
        }
        let (mut givens, mut untried) = (layout.cells(), layout.cells());
        while !untried.is_empty() {
            let cell = self.pick(untried);
            untried -= cell;
            let fewer = Puzzle::from_solution(&layout, &target, givens - cell);
            if solved(&fewer, 2, 20_000).is_some_and(|found| found.len() == 1) {
                givens -= cell;
            }
        }
        (!layout.constraints().is_empty()).then(|| Puzzle::from_solution(&layout, &target, givens))
    }

    /// Compares the two ways, and tells how many fillings were kept and how many refused.
    fn run(mut self, kinds: &[ConstraintKind]) -> [usize; 2] {
        let (placed, whole): (Vec<_>, Vec<_>) = kinds.iter().partition(|kind| kind.is_listed());
        let mut layout = self.plain.clone();
        for &kind in whole {
            layout = layout.with([Constraint::new(kind, [])]).unwrap_or(layout);
        }
        let target = self.target(&layout);
        for &kind in placed {
            // Most are drawn to fit one filling, or hardly any would be left to compare.
            let must_fit = self.below(8) > 0;
            let fitting = (0..200).find_map(|_| {
                let constraint = self.constraint(kind);
                let alone = self.plain.with([constraint.clone()]).ok()?;
                (!must_fit || alone.is_met_by(&target)).then_some(constraint)
            });
            layout = layout.with(fitting).unwrap();
        }

        let plain = Puzzle::from_solution(&self.plain, &target, self.plain.cells() - self.open);
        let all = reference::solutions(&self.plain, Board::new(&plain), usize::MAX, u64::MAX);
        let (kept, refused): (HashSet<_>, HashSet<_>) =
            all.unwrap().into_iter().partition(|grid| layout.is_met_by(grid));
        let found = Puzzle::new(layout.clone(), plain.clues())
            .map_or(Vec::new(), |puzzle| solved(&puzzle, usize::MAX, u64::MAX).unwrap());
        assert_eq!(found.len(), kept.len(), "{plain} in {layout:?}");
        assert_eq!(HashSet::from_iter(found), kept, "{plain} in {layout:?}");
        [kept.len(), refused.len()]
    }
}

/// A puzzle that has a kind of constraint, if the seed gives one on this grid.
pub fn puzzle_with(kind: ConstraintKind, size: usize, seed: usize) -> Option<Puzzle> {
    Trial::new(Layout::new(size, Rules::CLASSIC).unwrap(), seed).puzzle(kind)
}

/// Regions and tall boxes take the place of the boxes, so they are no filter on their fillings.
fn filters() -> Vec<ConstraintKind> {
    let blocks = [ConstraintKind::JIGSAW, ConstraintKind::TALL_BOXES];
    ConstraintKind::ALL.iter().copied().filter(|kind| !blocks.contains(kind)).collect()
}

#[test]
fn each_kind_alone_leaves_what_it_means() {
    for kind in filters() {
        let mut counts = Vec::new();
        for (size, seeds) in [(4, 12), (6, 8), (9, 6), (10, 1), (16, 1)] {
            let plain = Layout::new(size, Rules::CLASSIC).unwrap();
            let run = |seed| Trial::new(plain.clone(), seed).run(&vec![kind; 1 + seed / 2 % 3]);
            counts.extend((0..seeds).map(run));
        }
        let is_telling = |&[kept, refused]: &[usize; 2]| kept > 0 && refused > 0;
        assert!(counts.iter().any(is_telling), "{kind} was never put to the test: {counts:?}");
    }
}

#[test]
fn mixed_kinds_leave_what_they_mean() {
    let boxed = [4, 6, 9].map(|size| Layout::new(size, Rules::CLASSIC));
    let jigsaws = ["AAABABBBCCDDCCDD", "AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF"]
        .map(|map| Layout::jigsaw(map, Rules::CLASSIC));
    let kinds = filters();
    for plain in boxed.into_iter().chain(jigsaws).map(Result::unwrap) {
        let mut telling = 0;
        for seed in 0..80 {
            let mut trial = Trial::new(plain.clone(), seed);
            let mixed = Vec::from_iter((0..2 + seed % 5).map(|_| kinds[trial.below(kinds.len())]));
            telling += usize::from(!trial.run(&mixed).contains(&0));
        }
        assert!(telling >= 15, "only {telling} trials on {plain:?} both kept and refused");
    }
}

#[test]
fn many_cages_leave_what_they_mean() {
    for (size, seed) in [4, 6, 9].into_iter().flat_map(|size| (0..10).map(move |at| (size, at))) {
        let trial = Trial::new(Layout::new(size, Rules::CLASSIC).unwrap(), seed);
        trial.run(&vec![ConstraintKind::CAGE; size]);
    }
}

/// Only here are there conflicts enough for clauses to meet, and for derived sums to be added.
#[test]
fn long_searches_leave_what_they_mean() {
    use ConstraintKind as Kind;
    let kinds = [Kind::LITTLE_KILLER, Kind::CAGE, Kind::RENBAN, Kind::SKYSCRAPER, Kind::ARROW];
    for seed in 0..5 {
        let mut trial = Trial::new(Layout::new(6, Rules::CLASSIC).unwrap(), seed);
        trial.open = trial.plain.cells() - CellSet::rectangle(0, 0, 1, 6);
        trial.run(&[kinds[seed], kinds[seed], kinds[0], kinds[0]]);
    }
}
