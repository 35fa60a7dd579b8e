//! Puzzles with constraints beyond houses. An attempt draws clues on a solved grid, shares it out
//! among cages if it is a killer, and tunes that draft to the target.

mod cages;
mod clues;
mod draft;
mod judge;
mod places;
mod recipe;
mod style;
mod tuning;

pub(super) use self::recipe::{Recipe, kinds_for};

use self::cages::{Carver, Sizes};
use self::clues::Sketch;
use self::draft::Draft;
use self::judge::Judge;
use self::style::Style;
use self::tuning::Tuner;
use super::givens::{Givens, filled_up};
use super::random::Random;
use super::{Generator, Symmetry, fill};
use crate::budget::Stopped;
use crate::constraint::Rules;
use crate::grid::{CellSet, Puzzle};
use crate::logic::catalogue::easier_than;
use crate::proof::Technique;
use crate::rating::Level;

/// The work that an attempt counts for, apart from its ratings.
const ATTEMPT_WORK: usize = 50_000;
/// A solved grid can be slow to find, so each serves so many attempts.
const ATTEMPTS_PER_GRID: u64 = 8;
/// After so many drafts, cages and clues do without the symmetry.
const SYMMETRIC_DRAFTS: u64 = 160;

/// What one draft aims at.
#[derive(Clone, Copy)]
struct Look {
    symmetry: Symmetry,
    /// Each rule gets the clues that it would among so many rules.
    sharing: usize,
    sizes: Sizes,
}

impl Generator {
    pub(super) fn compose(&self, index: u64) -> Result<Puzzle, Stopped> {
        let recipe = self.recipe();
        let mut judge = Judge::new(&self.target, recipe, self.budget.meter());
        let (mut attempts, mut drafts, mut grid) = (0, 0, None);
        loop {
            judge.meter.spend(ATTEMPT_WORK)?;
            let random = &mut Random::new(self.seed, index, attempts);
            attempts += 1;
            if grid.is_none() || drafts % ATTEMPTS_PER_GRID == 0 {
                grid = blank_sketch(recipe, random);
            }
            let Some(sketch) = grid.clone() else { continue };
            let look @ Look { symmetry, sizes, .. } = self.look(drafts);
            drafts += 1;
            let Some(draft) = draft(recipe, sketch, look, random) else { continue };
            let mut tuner = Tuner { judge: &mut judge, symmetry, sizes, random };
            if let Some(draft) = self.tuned(draft, &mut tuner)? {
                return Ok(draft.puzzle());
            }
        }
    }

    fn tuned(&self, draft: Draft, tuner: &mut Tuner<'_, '_>) -> Result<Option<Draft>, Stopped> {
        let (has_cages, mut orbits) =
            (self.recipe().has_cages(), self.symmetry.orbits(draft.layout()));
        match self.target.givens {
            Givens::Pattern(cells) => tuner.fit_to(draft, cells),
            Givens::Any if has_cages && !self.wants_givens() => tuner.fit_to(draft, CellSet::EMPTY),
            Givens::Any => {
                let fewest = self.target.fewest_givens(draft.layout().cells().len());
                tuner.dig(draft, &orbits, fewest)
            }
            Givens::Count(_) => {
                let wanted = self.wanted_givens(&orbits, tuner.random);
                if !has_cages {
                    return tuner.dig(draft, &orbits, wanted);
                }
                tuner.random.shuffle(&mut orbits);
                let cells = filled_up(CellSet::EMPTY, &orbits, wanted, |_| Ok(true))?;
                if cells.len() == wanted { tuner.fit_to(draft, cells) } else { Ok(None) }
            }
        }
    }

    /// Whether a killer is to be so easy that it must start with some digits.
    fn wants_givens(&self) -> bool {
        let is_easy = |technique| easier_than(Technique::CageCombinations).contains(technique);
        match &self.target.range {
            Some(range) => range.end() <= Level::Easy.range().end(),
            None => self.target.needs.is_some_and(is_easy),
        }
    }

    /// The look for the next draft, after so many have failed. Most do by being too easy.
    fn look(&self, failed: u64) -> Look {
        let recipe = self.recipe();
        // Cages tell so much that they leave little for other clues to do.
        let sharing = recipe.demands().count() + 2 * usize::from(recipe.has_cages());
        Look {
            symmetry: if failed < SYMMETRIC_DRAFTS { self.symmetry } else { Symmetry::None },
            sharing: sharing + (failed % 3) as usize,
            sizes: self.cage_sizes(),
        }
    }

    /// Larger cages have more combinations, and so make a harder puzzle.
    fn cage_sizes(&self) -> Sizes {
        let is_from = |level: Level| self.target.floor() >= *level.range().start();
        match (is_from(Level::Expert), is_from(Level::Hard)) {
            (true, _) => &[2, 3, 3, 4, 4, 5],
            (_, true) => &[2, 2, 3, 3, 4, 5],
            _ => &[2, 2, 2, 3, 3, 4],
        }
    }
}

/// A solved grid without clues; none if this try found none.
fn blank_sketch(recipe: Recipe, random: &mut Random) -> Option<Sketch> {
    let lenient = recipe.plain(recipe.negatives()).ok()?;
    let (layout, solution) = fill::grid(&lenient, recipe.rules.contains(Rules::JIGSAW), random)?;
    Some(Sketch::new(layout, solution))
}

/// The grid with its clues and cages; none if they found no room.
fn draft(recipe: Recipe, mut sketch: Sketch, look: Look, random: &mut Random) -> Option<Draft> {
    let Look { symmetry, sharing, sizes } = look;
    let (exhaustive, free): (Vec<_>, Vec<_>) = Style::among(recipe.rules)
        .partition(|style| style.negatives_in(recipe.rules) != Rules::CLASSIC);
    for style in free {
        let style = style.scaled(recipe.size, sharing);
        let with = |symmetry, random: &mut Random| sketch.clone().drawn(&style, symmetry, random);
        sketch = with(symmetry, random).or_else(|| with(Symmetry::None, random))?;
    }
    exhaustive.into_iter().for_each(|style| sketch.mark_all(&style, random));
    let bare = sketch.bare.with(recipe.negatives().constraints()).ok()?;
    let draft = Draft::new(bare, sketch.orbits, sketch.solution)?;
    if !recipe.has_cages() {
        return Some(draft);
    }
    draft.with_cages(Carver::of(&draft, symmetry).carve(draft.layout().cells(), sizes, random)?)
}
