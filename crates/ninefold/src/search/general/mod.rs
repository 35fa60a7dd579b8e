//! The solver for any constraints. It applies rules until nothing changes, then guesses. From each
//! conflict it learns a clause, and jumps back to where that first applies.

mod automaton;
mod bit_set;
mod blame;
mod clauses;
mod combination;
mod compound;
mod grid;
mod guide;
mod innies;
mod lanes;
mod learning;
mod model;
mod pair;
mod peers;
mod places;
mod rules;
mod sum;

use std::ops::ControlFlow;

use self::clauses::Clauses;
use self::grid::{Grid, Literal, Options, Outcome, Reason, byte};
use self::guide::Guide;
use self::peers::Peers;
use self::places::Places;
use self::rules::{Rule, Scratch};
use super::up_to;
use crate::budget::{Meter, Stopped};
use crate::grid::{CELLS, Layout, Puzzle, Solution};

/// Rules that follow from the others take time to find. Each sort is added after so many conflicts,
/// which have by then taken about as long.
const INNIES_AFTER: i64 = 4;
const COMPOUNDS_AFTER: i64 = 300;

/// A guess, with all that was known before it.
struct Level {
    options: Options,
    trail: usize,
    guess: Literal,
    /// Whether it is the opposite of a guess whose solutions have all been visited.
    is_second: bool,
}

struct Search<'a> {
    layout: &'a Layout,
    peers: Peers,
    places: Places,
    rules: Vec<Rule<'a>>,
    /// Where there are more rules than a set has bits, neighbours share one.
    rules_per_bit: usize,
    /// The places that no combination has yet taken for its choice.
    spare_places: std::ops::Range<usize>,
    scratch: Scratch,
    grid: Grid,
    clauses: Clauses,
    guide: Guide,
    levels: Vec<Level>,
    /// So many levels record which solutions have been visited, and must not be jumped over.
    floor: usize,
    conflicts: i64,
    /// What the meter has yet to hear of.
    work: usize,
}

/// Shows `visit` each solution once, in a fixed order, until it breaks. The meter's budget is for
/// the way from one to the next.
pub(crate) fn each_solution(
    puzzle: &Puzzle,
    meter: &Meter,
    visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut search = Search::new(puzzle.layout());
    let mut stages = [INNIES_AFTER, COMPOUNDS_AFTER].into_iter().peekable();
    let mut next = Some(search.state(puzzle));
    while let Some(outcome) = next {
        meter.spend(std::mem::take(&mut search.work))?;
        next = if let Err(conflict) = outcome.and_then(|()| search.settle()) {
            search.conflicts += 1;
            search.learn(conflict).or_else(|| search.turn())
        } else if let Some(stage) = stages.next_if(|&after| search.conflicts >= after) {
            search.strengthen(stage);
            Some(Ok(()))
        } else if let Some(guess) =
            search.guide.choose(&search.grid.options, &search.places, search.peers.size())
        {
            meter.guesses.set(meter.guesses.get() + 1);
            search.clauses.tidy(&search.grid);
            Some(search.guess(guess, false))
        } else {
            meter.renew();
            visit(search.solution()).continue_value().and_then(|()| search.turn())
        };
    }
    Ok(())
}

/// The number of solutions, or `limit` if there are at least that many. That must not be 0.
pub(crate) fn count(puzzle: &Puzzle, limit: u64, meter: &Meter) -> Result<u64, Stopped> {
    let mut count = 0;
    each_solution(puzzle, meter, &mut up_to(limit, |_| count += 1))?;
    Ok(count)
}

impl<'a> Search<'a> {
    fn new(layout: &'a Layout) -> Self {
        let end_of_grid = layout.cell_slots();
        let mut search = Self {
            layout,
            peers: Peers::new(layout),
            places: Places::new(layout, layout.full_groups()),
            rules: Vec::new(),
            rules_per_bit: 1,
            spare_places: end_of_grid..256,
            scratch: Scratch::default(),
            grid: Grid::new(),
            clauses: Clauses::default(),
            guide: Guide::new(end_of_grid),
            levels: Vec::new(),
            floor: 0,
            conflicts: 0,
            work: 0,
        };
        layout.cells().iter().for_each(|cell| search.open(byte(cell), layout.digits().0));
        for cell in layout.full_groups().flatten() {
            search.guide.favour(byte(cell), layout.size());
        }
        search.add(model::rules(layout, &search.peers));
        search
    }

    /// Brings a cell or a choice into play.
    fn open(&mut self, cell: u8, digits: u16) {
        let earlier = self.levels.iter_mut().map(|level| &mut level.options);
        earlier.chain([&mut self.grid.options]).for_each(|it| it[usize::from(cell)] = digits);
        self.guide.add(cell);
    }

    fn add(&mut self, rules: Vec<Rule<'a>>) {
        for mut rule in rules {
            if let Rule::Combination(it) = &mut rule
                && let count @ 2..=16 = it.set_count()
                && let Some(place) = self.spare_places.next()
            {
                it.choice = Some(place as u8);
                self.open(place as u8, !0 >> (16 - count));
            }
            let mut size = 0;
            rule.each_cell(|_| size += 1);
            rule.each_cell(|cell| self.guide.favour(cell, size));
            self.rules.push(rule);
        }
        self.rules_per_bit = self.rules.len().div_ceil(256).max(1);
        self.grid.readers.fill(Default::default());
        for (rules, bit) in self.rules.chunks(self.rules_per_bit).zip(0..=u8::MAX) {
            self.grid.pending.insert(bit);
            for rule in rules {
                rule.each_cell(|cell| self.grid.readers[usize::from(cell)].insert(bit));
            }
        }
    }

    /// Adds the rules that are due after so many conflicts, and guesses afresh if it may.
    fn strengthen(&mut self, conflicts: i64) {
        let (layout, peers) = (self.layout, &self.peers);
        let sums = match conflicts {
            INNIES_AFTER => innies::sums(layout, peers),
            _ => compound::sums(layout),
        };
        let rules = Vec::from_iter(sums.iter().map(|sum| model::sum_rule(sum, peers)));
        if !rules.is_empty() {
            self.back_to(self.floor);
            self.add(rules);
        }
    }

    fn state(&mut self, puzzle: &Puzzle) -> Outcome {
        let stated = self.layout.cells().iter().map(|cell| (cell, puzzle.allowed(cell)));
        let mut masks = stated.chain(self.layout.lowering().masks.iter().copied());
        masks.try_for_each(|(cell, digits)| self.grid.keep(byte(cell), digits.0))
    }

    /// Applies all that is known until nothing changes. The rules take turns, so that each hears of
    /// many changes at once.
    fn settle(&mut self) -> Outcome {
        let mut turn = 0;
        loop {
            self.grid.spread(&self.peers)?;
            self.work += self.places.follow(&mut self.grid, &self.peers)?;
            if self.clauses.apply(&mut self.grid)?
                || self.places.lock(&mut self.grid, &self.peers)?
            {
                continue;
            }
            let Some(bit) = self.grid.pending.take_from(turn) else { return Ok(()) };
            turn = bit.wrapping_add(1);
            let first = usize::from(bit) * self.rules_per_bit;
            let rules = self.rules.iter().enumerate().skip(first).take(self.rules_per_bit);
            for (index, rule) in rules {
                (self.grid.reason, self.work) =
                    (Reason::Rule(index as u32), self.work + rule.work());
                rule.apply(&mut self.grid, &self.peers, &self.places, &mut self.scratch)?;
            }
        }
    }

    fn enforce(&mut self, Literal { cell, digits }: Literal, reason: Reason) -> Outcome {
        self.grid.reason = reason;
        self.grid.keep(cell, digits)
    }

    fn guess(&mut self, guess: Literal, is_second: bool) -> Outcome {
        let (options, trail) = (self.grid.options, self.grid.trail.len());
        self.levels.push(Level { options, trail, guess, is_second });
        self.places.save();
        self.enforce(guess, Reason::Guess)
    }

    /// Undoes all but the first so many guesses.
    fn back_to(&mut self, depth: usize) {
        if let Some(level) = self.levels.get(depth) {
            self.grid.restore(&level.options, level.trail);
            self.places.restore(depth, level.trail);
            self.clauses.rewind(level.trail);
            self.levels.truncate(depth);
        }
    }

    /// Leaves a branch that is spent for the next; none if there is no other.
    fn turn(&mut self) -> Option<Outcome> {
        let depth = self.levels.iter().rposition(|level| !level.is_second)?;
        let Literal { cell, digits } = self.levels[depth].guess;
        self.back_to(depth);
        self.floor = depth + 1;
        Some(self.guess(Literal { cell, digits: !digits }, true))
    }

    fn solution(&self) -> Solution {
        let mut values = [0; CELLS];
        for (value, digits) in values.iter_mut().zip(&self.grid.options[..self.layout.cell_slots()])
        {
            *value = (16 - digits.leading_zeros()) as u8;
        }
        Solution::from_values(values)
    }
}
