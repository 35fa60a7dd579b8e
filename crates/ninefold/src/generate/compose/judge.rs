//! How a draft stands to the target. The solver is only ever asked whether there is a second
//! solution, so its order of search changes no puzzle.

use super::Recipe;
use super::draft::Draft;
use crate::budget::{Meter, Stopped};
use crate::constraint::Rules;
use crate::generate::large;
use crate::generate::target::{Target, distance_from_needing};
use crate::grid::{Board, CORNER_SIDE, CellSet, Layout, Puzzle};
use crate::logic::catalogue::teaching_order;
use crate::proof::Technique;
use crate::rating::{Difficulty, Rater, Rating};
use crate::search::general;

/// No step up to here takes it on trust that there is one solution, so finishing proves it.
const PLAIN_LOGIC: Difficulty = Difficulty::from_tenths(44);
/// The steps above this are slow to find among so many candidates.
const SHORT_STEPS: Difficulty = Difficulty::from_tenths(50);
const WIDE_OPEN: usize = 300;
/// Above this there is only forcing.
const CHAINS: Difficulty = Difficulty::from_tenths(70);
/// A range that ends here has no ceiling.
const OFF_THE_SCALE: Difficulty = Difficulty::from_tenths(119);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// It has several solutions, or is too hard.
    Beyond,
    /// It is too easy, has too many givens, or can do without a rule or the technique.
    Short,
    Met,
}

pub(super) struct Judge<'a> {
    target: &'a Target,
    ceiling: Option<Difficulty>,
    demands: Vec<Demand>,
    rater: Rater,
    pub meter: Meter,
}

/// Rules that a puzzle must need.
struct Demand {
    rules: Rules,
    /// The layout of the other rules when they were last tried, which seldom changes.
    others: Option<Layout>,
    /// The last puzzle on it that had several solutions.
    loose: Option<Puzzle>,
}

impl<'a> Judge<'a> {
    pub fn new(target: &'a Target, recipe: Recipe, meter: Meter) -> Self {
        let ceiling = match &target.range {
            Some(range) => Some(*range.end()).filter(|&end| end < OFF_THE_SCALE),
            None if target.is_any() && recipe.size > CORNER_SIDE => Some(large::UNGRADED),
            None => ceiling_for(target.needs),
        };
        let demands =
            recipe.demands().map(|rules| Demand { rules, others: None, loose: None }).collect();
        Self { target, ceiling, demands, rater: Rater::new(), meter }
    }

    /// Whether drafts may be so hard that going on from one that will do could take long.
    pub fn is_costly(&self) -> bool {
        self.ceiling.is_none_or(|ceiling| ceiling > CHAINS)
    }

    pub fn standing(&mut self, draft: &Draft) -> Result<Standing, Stopped> {
        let puzzle = draft.puzzle();
        if self.ceiling.is_none_or(|it| it > PLAIN_LOGIC)
            && general::count(&puzzle, 2, &self.meter)? > 1
        {
            return Ok(Standing::Beyond);
        }
        let is_hard_enough = match (self.ceiling, self.target.floor().tenths().checked_sub(1)) {
            (Some(ceiling), _) => match self.rate(&puzzle, ceiling)? {
                None => return Ok(Standing::Beyond),
                Some(rating) => {
                    rating.er() >= self.target.floor()
                        && self.target.level.is_none_or(|level| level == rating.level())
                }
            },
            // It is enough to know that nothing easier will do.
            (None, Some(below)) => {
                let below = Difficulty::from_tenths(below);
                self.rater.rate_up_to(&puzzle, below, &self.meter)?.is_none()
            }
            (None, None) => true,
        };
        let is_met = is_hard_enough
            && self.target.givens.counts().contains(&draft.givens.len())
            && self.needs_its_rules(draft)?
            && match self.target.needs {
                Some(technique) => distance_from_needing(technique, &puzzle, &self.meter)? == 0,
                None => true,
            };
        Ok(if is_met { Standing::Met } else { Standing::Short })
    }

    /// Where plain logic below the ceiling runs out; none if it finishes.
    pub fn impasse(&mut self, draft: &Draft) -> Result<Option<Board>, Stopped> {
        let ceiling = self.ceiling.map_or(PLAIN_LOGIC, |ceiling| ceiling.min(PLAIN_LOGIC));
        Ok(self.work(&draft.puzzle(), ceiling)?.err())
    }

    pub fn needs_its_rules(&mut self, draft: &Draft) -> Result<bool, Stopped> {
        for demand in &mut self.demands {
            if !demand.is_needed_by(draft, &self.meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Its rating; none if it is too hard, or would take long to rate and is likely to be.
    fn rate(&mut self, puzzle: &Puzzle, ceiling: Difficulty) -> Result<Option<Rating>, Stopped> {
        let may_stop_early = self.target.floor() <= SHORT_STEPS && ceiling > SHORT_STEPS;
        if may_stop_early && !self.is_costly() {
            match self.work(puzzle, SHORT_STEPS)? {
                Ok(rating) => return Ok(Some(rating)),
                Err(board) if board.candidates().len() > WIDE_OPEN => return Ok(None),
                Err(_) => {}
            }
        }
        Ok(self.work(puzzle, ceiling)?.ok())
    }

    /// Its rating, or the board on which the steps up to `ceiling` ran out.
    fn work(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Difficulty,
    ) -> Result<Result<Rating, Board>, Stopped> {
        Ok(self.rater.work_up_to(puzzle, ceiling, &self.meter)?.map_err(|board| *board))
    }
}

impl Demand {
    fn is_needed_by(&mut self, draft: &Draft, meter: &Meter) -> Result<bool, Stopped> {
        let others = draft.constraints_without(self.rules);
        if self.others.as_ref().is_none_or(|known| known.constraints() != others) {
            self.others = Layout::of(draft.layout().size(), Rules::CLASSIC, others).ok();
        }
        let is_present = draft.layout().rules().contains(self.rules);
        let Some(layout) = self.others.as_ref().filter(|_| is_present) else { return Ok(false) };
        let puzzle = Puzzle::from_solution(layout, draft.solution(), draft.givens);
        // Without its dots, a negative rule forbids the solution itself.
        if self.loose.as_ref() == Some(&puzzle) || !layout.is_met_by(draft.solution()) {
            return Ok(true);
        }
        self.loose = (general::count(&puzzle, 2, meter)? > 1).then_some(puzzle);
        Ok(self.loose.is_some())
    }
}

/// Left to itself, a puzzle with constraints ends up beyond any player. So it is kept from being
/// far harder than the technique that it is to show.
fn ceiling_for(needs: Option<Technique>) -> Option<Difficulty> {
    let Some(technique) = needs else { return Some(CHAINS) };
    // Its last form counts, since a rule may have none of the earlier ones.
    let place =
        |wanted| teaching_order::<CellSet>().iter().rposition(|&(other, _)| other == wanted);
    match place(technique) {
        own if own < place(Technique::Skyscraper) => Some(PLAIN_LOGIC),
        own if own <= place(Technique::Aic) => Some(CHAINS),
        _ => None,
    }
}
