//! Lines, dots and other clues, with a solution that meets them all.
//!
//! A random grid has only short and crooked lines in it, and hardly any whose mirror image is one
//! too. So each clue is drawn first, and the grid is then filled again to suit it.

use super::places::{self, Spot};
use super::style::Style;
use crate::constraint::{Constraint, Meaning, Numbers, OnGrid, Placing};
use crate::generate::random::Random;
use crate::generate::{Symmetry, refill};
use crate::grid::{Cell, CellSet, HouseSet, Layout, Solution};

/// The lines that are tried for one rule.
const LINE_TRIES: usize = 600;
/// The dead ends allowed in filling the grid again for one clue, and the fillings for one rule.
const PATIENCE: usize = 25;
const REFILLS: usize = 60;

/// A grid that is being given its clues.
#[derive(Clone)]
pub(super) struct Sketch {
    /// Without the clues.
    pub bare: Layout,
    pub solution: Solution,
    /// Each clue together with its images.
    pub orbits: Vec<Vec<Constraint>>,
    blocks: Vec<CellSet>,
    taken: Vec<Spot>,
    refills_left: usize,
}

impl Sketch {
    pub fn new(bare: Layout, solution: Solution) -> Self {
        let blocks = (bare.houses() & HouseSet::BLOCKS).iter();
        let blocks = blocks.map(|block| bare.cells_of(block)).collect();
        Self { bare, solution, orbits: Vec::new(), blocks, taken: Vec::new(), refills_left: 0 }
    }

    /// With the clues of one more rule; none if too few found a place.
    pub fn drawn(mut self, style: &Style, symmetry: Symmetry, random: &mut Random) -> Option<Self> {
        // Under a rule such as non-consecutive a grid can hardly be bent to suit a clue.
        let is_rigid = !self.bare.lowering().tables.is_empty();
        self.refills_left = if is_rigid { REFILLS / 6 } else { REFILLS };
        let mut places = places::all(style, &self.bare);
        random.shuffle(&mut places);
        let are_lines = places.is_empty();
        let mut count = 0;
        for _ in 0..if are_lines { LINE_TRIES } else { places.len() } {
            let Some(cells) = places.pop().or_else(|| self.line(style, random)) else { continue };
            count += self.add(style, &self.images(style, cells, symmetry), random).unwrap_or(0);
            if count >= style.spread.count {
                break;
            }
        }
        (count * 2 >= style.spread.count).then_some(self)
    }

    /// Adds a clue wherever the solution has one.
    pub fn mark_all(&mut self, style: &Style, random: &mut Random) {
        for cells in places::all(style, &self.bare) {
            let mut clues = self.clues(style, &cells, random).into_iter();
            let met = clues.find(|clue| self.is_met(clue) == Some(true));
            self.orbits.extend(met.map(|clue| vec![clue]));
        }
    }

    fn line(&self, style: &Style, random: &mut Random) -> Option<Vec<Cell>> {
        let length =
            random.pick(style.spread.lengths.clone(), style.spread.lengths.clone().count())?;
        let may_slant = random.below(10) < style.spread.slanting;
        places::line(self.bare.cells() - drawn_on(&self.orbits), length, may_slant, random)
    }

    /// A place, and the other places that the symmetry takes it to.
    fn images(&self, style: &Style, cells: Vec<Cell>, symmetry: Symmetry) -> Vec<Vec<Cell>> {
        let is_unordered =
            style.spread.is_two_way || matches!(style.placing(), Placing::Edge | Placing::Corner);
        let mut images = vec![cells];
        while let Some(last) = images.last() {
            let mut image: Vec<Cell> =
                last.iter().map(|&cell| symmetry.image(cell, self.bare.size())).collect();
            if is_unordered {
                image = CellSet::from_iter(image).iter().collect();
            }
            if images.contains(&image) {
                break;
            }
            images.push(image);
        }
        images
    }

    /// Puts a clue in all of these places or in none, and counts them.
    fn add(&mut self, style: &Style, images: &[Vec<Cell>], random: &mut Random) -> Option<usize> {
        let mut spots = Vec::new();
        for spot in images.iter().flat_map(|cells| places::spots(style.placing(), cells)) {
            if self.taken.contains(&spot) || spots.contains(&spot) {
                return None;
            }
            spots.push(spot);
        }
        let (mut orbit, mut are_met) = (Vec::new(), true);
        for cells in images {
            let mut clues = self.clues(style, cells, random);
            clues.retain(|clue| self.is_met(clue).is_some());
            let met = clues.iter().position(|clue| self.is_met(clue) == Some(true));
            are_met &= met.is_some();
            orbit.push(clues.into_iter().nth(met.unwrap_or(0))?);
        }
        if !are_met {
            self.refills_left = self.refills_left.checked_sub(1)?;
            let layout =
                self.bare.with(self.orbits.iter().flatten().chain(&orbit).cloned()).ok()?;
            self.solution = refill::solution(&layout, Some(&self.solution), PATIENCE, random)?;
        }
        self.taken.extend(spots);
        self.orbits.push(orbit);
        Some(images.len())
    }

    /// The clues that could stand on these cells, in random order.
    fn clues(&self, style: &Style, cells: &[Cell], random: &mut Random) -> Vec<Constraint> {
        let all = || cells.iter().copied();
        let mut clues = Vec::new();
        for &kind in style.kinds {
            let bare = Constraint::new(kind, all());
            match (style.placing(), kind.0.numbers) {
                (Placing::Arrow, _) => {
                    clues.push(Constraint::new(kind, all().take(1)).with_part(all()));
                }
                (_, Numbers::None | Numbers::Optional) => clues.push(bare),
                (_, Numbers::One) => {
                    let numbers = 0..=(cells.len() * self.bare.size()) as u16;
                    clues.extend(numbers.map(|number| bare.clone().with_number(number)));
                }
                (_, Numbers::Digits) => {
                    let digits = all().filter_map(|cell| self.solution.digit(cell));
                    clues.push(digits.fold(bare, |clue, it| clue.with_number(it.get() as u16)));
                }
            }
        }
        random.shuffle(&mut clues);
        clues
    }

    /// Whether the solution meets a clue; none for one that is faulty, or demands nothing.
    fn is_met(&self, constraint: &Constraint) -> Option<bool> {
        let on = OnGrid { size: self.bare.size(), constraint, all: &[], blocks: &self.blocks };
        let mut meaning = Meaning::default();
        if (on.kind().objection)(on).is_none() {
            (on.kind().meaning)(on, &mut meaning);
        }
        let Meaning(demands) = meaning;
        (!demands.is_empty()).then(|| demands.iter().all(|demand| demand.is_met_by(&self.solution)))
    }
}

/// The cells that have a clue in them, rather than beside them.
pub(super) fn drawn_on(orbits: &[Vec<Constraint>]) -> CellSet {
    let is_inside = |clue: &&Constraint| {
        matches!(clue.kind().0.placing, Placing::Cell | Placing::Line | Placing::Arrow)
    };
    let inside = orbits.iter().flatten().filter(is_inside);
    inside.flat_map(Constraint::parts).flatten().copied().collect()
}
