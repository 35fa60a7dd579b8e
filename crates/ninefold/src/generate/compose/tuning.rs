//! Brings a draft to the target by small changes, each kept only if it helps.

use super::cages::{Carver, Sizes};
use super::clues::drawn_on;
use super::draft::Draft;
use super::judge::{Judge, Standing};
use crate::budget::Stopped;
use crate::constraint::Placing;
use crate::generate::Symmetry;
use crate::generate::random::Random;
use crate::grid::{Board, CellSet};
use crate::sorting::Sort;

/// The orders in which one draft's givens are taken out.
const DIGS: usize = 4;
/// The changes that one draft is given, to become solvable and then to become harder.
const TIGHTENINGS: usize = 120;
const LOOSENINGS: usize = 40;

pub(super) struct Tuner<'a, 'j> {
    pub judge: &'a mut Judge<'j>,
    /// Of the cages.
    pub symmetry: Symmetry,
    pub sizes: Sizes,
    pub random: &'a mut Random,
}

impl Tuner<'_, '_> {
    /// Gives the draft some of the `orbits` of cells, and loosens it if that leaves it too easy.
    pub fn dig(
        &mut self,
        mut draft: Draft,
        orbits: &[CellSet],
        fewest_givens: usize,
    ) -> Result<Option<Draft>, Stopped> {
        for _ in 0..DIGS {
            draft.givens = draft.layout().cells();
            if let Some(met) = self.take_givens(&mut draft, orbits.to_vec(), fewest_givens)? {
                return Ok(Some(met));
            }
        }
        self.loosen(draft)
    }

    /// Changes the cages and clues of a draft that is to have just these givens.
    pub fn fit_to(&mut self, mut draft: Draft, givens: CellSet) -> Result<Option<Draft>, Stopped> {
        draft.givens = givens;
        let has_cages = !draft.cages().is_empty();
        let Some(draft) = (if has_cages { self.tighten(draft)? } else { Some(draft) }) else {
            return Ok(None);
        };
        match self.judge.standing(&draft)? {
            Standing::Met => Ok(Some(draft)),
            Standing::Beyond if !has_cages => Ok(None),
            _ => self.loosen(draft),
        }
    }

    /// Takes out each orbit that can go, and returns the last draft on the way that met the target.
    fn take_givens(
        &mut self,
        draft: &mut Draft,
        mut untried: Vec<CellSet>,
        fewest_givens: usize,
    ) -> Result<Option<Draft>, Stopped> {
        // A given would hide a clue in its cell, and do its work.
        let with_clues = drawn_on(draft.orbits());
        self.random.shuffle(&mut untried);
        untried.sort_short_by_key(|orbit| !orbit.intersects(with_clues));
        let mut met = None;
        for orbit in untried {
            if (draft.givens - orbit).len() < fewest_givens {
                continue;
            }
            draft.givens -= orbit;
            match self.judge.standing(draft)? {
                Standing::Beyond => draft.givens |= orbit,
                Standing::Short => {}
                Standing::Met if self.judge.is_costly() => return Ok(Some(draft.clone())),
                Standing::Met => met = Some(draft.clone()),
            }
        }
        Ok(met)
    }

    /// Carves other cages where logic runs out, for as long as that leaves no more candidates.
    fn tighten(&mut self, mut draft: Draft) -> Result<Option<Draft>, Stopped> {
        let (mut next, mut impasse) = (Some(draft.clone()), None::<Board>);
        let left = |board: &Board| board.candidates().len();
        for _ in 0..TIGHTENINGS {
            if let Some(changed) = next {
                if self.judge.needs_its_rules(&changed)? {
                    let Some(board) = self.judge.impasse(&changed)? else {
                        return Ok(Some(changed));
                    };
                    if impasse.as_ref().is_none_or(|before| left(&board) <= left(before)) {
                        (draft, impasse) = (changed, Some(board));
                    }
                } else if impasse.is_none() {
                    draft = changed;
                }
            }
            let open = impasse.as_ref().map_or(draft.layout().cells(), Board::empty);
            next = self.recarved(&draft, open);
        }
        Ok(None)
    }

    /// Takes clues away and joins cages, for as long as it stays within reach.
    fn loosen(&mut self, mut draft: Draft) -> Result<Option<Draft>, Stopped> {
        // Half of the clues stay for the look of it, and so does a margin's whole row of numbers.
        let mut spare = draft.orbits().to_vec();
        spare.retain(|orbit| orbit.iter().all(|clue| clue.kind().0.placing != Placing::Outside));
        self.random.shuffle(&mut spare);
        let fewest = draft.orbits().len().div_ceil(2);
        for _ in 0..LOOSENINGS {
            let changed = match spare.pop().filter(|_| draft.orbits().len() > fewest) {
                Some(orbit) => draft.without_orbit(&orbit),
                None if draft.cages().is_empty() => break,
                None => {
                    self.merged(&draft).or_else(|| self.recarved(&draft, draft.layout().cells()))
                }
            };
            let Some(changed) = changed else { continue };
            match self.judge.standing(&changed)? {
                Standing::Beyond => {}
                Standing::Short => draft = changed,
                Standing::Met => return Ok(Some(changed)),
            }
        }
        Ok(None)
    }

    fn recarved(&mut self, draft: &Draft, among: CellSet) -> Option<Draft> {
        let cell = self.random.pick(among, among.len())?;
        let carver = Carver::of(draft, self.symmetry);
        draft.with_cages(carver.recarve(draft.cages(), cell, self.sizes, self.random)?)
    }

    fn merged(&mut self, draft: &Draft) -> Option<Draft> {
        let cell = self.random.pick(draft.cages(), draft.cages().len())?.first()?;
        draft.with_cages(Carver::of(draft, self.symmetry).merge(
            draft.cages(),
            cell,
            self.random,
        )?)
    }
}
