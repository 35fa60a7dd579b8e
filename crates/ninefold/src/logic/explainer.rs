use std::collections::HashSet;

use super::catalogue::easier_than;
use super::ground::Ground;
use super::path::Walker;
use super::{Explanation, Hint, Judgement, LogicError, Move, MoveVerdict, Prover, Why, objection};
use crate::budget::{Budget, Stopped, on_grid};
use crate::grid::{Board, Cell, Digit, DigitSet, Position};
use crate::proof::{Family, Step, Technique, TechniqueSet};

/// The work for which a hint under constraints looks for the next placement: under a tenth of a second.
const LOOK_AHEAD: u64 = 1_200_000;
/// The same with only houses and the default budget: more than the hardest classic puzzles need.
const LONG_LOOK_AHEAD: u64 = 8_000_000;

/// Finds explanations and hints. Every step that it returns has passed the checker.
///
/// ```
/// use ninefold::{Explainer, Position};
///
/// let position: Position =
///     ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8".parse()?;
/// let explanation = Explainer::new().explain(&position)?;
/// assert!(explanation.is_solved());
/// for (before, step) in explanation.walk() {
///     println!("{}: {}", step.technique().name(), step.describe(&before));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explainer {
    techniques: TechniqueSet,
    preferred: TechniqueSet,
    budget: Budget,
    is_unfinished: bool,
}

impl Default for Explainer {
    fn default() -> Self {
        Self {
            techniques: TechniqueSet::ALL,
            preferred: TechniqueSet::NONE,
            budget: Budget::default(),
            is_unfinished: false,
        }
    }
}

impl Explainer {
    /// An explainer that may use every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits it to these techniques.
    #[must_use]
    pub fn techniques(self, techniques: impl Into<TechniqueSet>) -> Self {
        Self { techniques: techniques.into(), ..self }
    }

    /// Has hints keep to singles and these techniques, where they lead to a placement.
    #[must_use]
    pub fn prefer(self, techniques: impl Into<TechniqueSet>) -> Self {
        Self { preferred: techniques.into(), ..self }
    }

    /// Lets a puzzle have several solutions. Explanations, hints and lists of steps then give what
    /// holds in all of them. They never use the Uniqueness family, nor nested chains while there
    /// are several. [`Explainer::why`] and [`Explainer::judge`] still need exactly one.
    ///
    /// ```
    /// use ninefold::{Explainer, Position};
    ///
    /// let draft: Position = "4....1....4....1".parse()?;
    /// let explanation = Explainer::new().unfinished().explain(&draft)?;
    /// assert!(!explanation.steps().is_empty() && !explanation.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn unfinished(self) -> Self {
        Self { is_unfinished: true, ..self }
    }

    /// Limits the work of each call. The default gives a hint, or the easiest steps, a few seconds.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// A short path from `position` to the solution. If the allowed techniques run out first,
    /// every step that they gave.
    ///
    /// # Errors
    /// The puzzle or the position is not sound, or the search was stopped.
    pub fn explain(&self, position: &Position) -> Result<Explanation, LogicError> {
        let ground = self.ground(position)?;
        let steps = self.walk(position, ground.techniques, |_| false)?;
        let end = ground.replay(position, &steps)?;
        Ok(Explanation { start: position.clone(), steps, end })
    }

    /// The first step on a short path to the next placement; none if the grid is full or no
    /// allowed technique applies. Where every placement is far off, as cages or other constraints
    /// can make it, it is the easiest step that there is.
    ///
    /// # Errors
    /// As for [`Explainer::explain`].
    pub fn hint(&self, position: &Position) -> Result<Option<Hint>, LogicError> {
        let hurried = hurried(self, position);
        let ground = hurried.ground(position)?;
        let hint_by = |techniques| hurried.hint_by(techniques, position, &ground);
        let known = ground.techniques.within(self.preferred.and(Family::Singles));
        let by_known = match self.preferred {
            TechniqueSet::NONE => None,
            _ => hint_by(known)?.filter(|hint| hint.leads_to.is_some()),
        };
        by_known.map_or_else(|| hint_by(ground.techniques), |hint| Ok(Some(hint)))
    }

    fn hint_by(
        &self,
        techniques: TechniqueSet,
        position: &Position,
        ground: &Ground,
    ) -> Result<Option<Hint>, LogicError> {
        let (puzzle, meter) = (position.puzzle(), self.budget.logic_meter(position.layout()));
        let look_ahead = match position.layout().rules().are_houses() {
            true => self.budget.is_default().then(|| on_grid(LONG_LOOK_AHEAD, position.layout())),
            false => Some(LOOK_AHEAD),
        };
        let ahead = look_ahead.map(|work| self.budget.meter_up_to(work));
        let walker = Walker { puzzle, techniques, meter: &meter };
        let (steps, is_far_off) = walker.onwards(&position.board, ahead.as_ref())?;
        let leads_to = steps.last().and_then(|step| step.place.first().copied());
        ground.replay(position, &steps)?;
        let steps_between = if leads_to.is_some() { steps.len().saturating_sub(2) } else { 0 };
        let Some(step) = steps.into_iter().next() else { return Ok(None) };
        let techniques =
            ground.techniques.within(easier_than(step.technique)).without(Family::Forcing);
        let easier = Walker { puzzle, techniques, meter: &meter };
        let mut simpler = match easier.easiest_steps(&position.board, usize::from(!is_far_off)) {
            Err(Stopped::OutOfBudget) if self.budget.is_default() => Vec::new(),
            found => found?,
        };
        ground.replay(position, &simpler)?;
        Ok(Some(Hint { step, simpler: simpler.pop(), leads_to, steps_between, is_far_off }))
    }

    /// Up to `most` steps that can each be taken next, easiest first, whether or not they lead
    /// anywhere. Each does something that those before it do not. Forcing chains come only where
    /// nothing else applies.
    ///
    /// # Errors
    /// As for [`Explainer::explain`].
    pub fn easiest_steps(&self, position: &Position, most: usize) -> Result<Vec<Step>, LogicError> {
        hurried(self, position)
            .side_by_side(position, &mut |walker| walker.easiest_steps(&position.board, most))
    }

    /// Every distinct step that the allowed techniques give in `position` as it is, easiest first.
    /// In the hardest positions that takes minutes, unless [`Explainer::budget`] limits it. Under
    /// constraints, and above 9×9, it may list only some of the nested chains.
    ///
    /// # Errors
    /// As for [`Explainer::explain`].
    pub fn all_steps(&self, position: &Position) -> Result<Vec<Step>, LogicError> {
        let mut seen = HashSet::new();
        self.side_by_side(position, &mut |walker| {
            walker.matches(&position.board, usize::MAX, &mut |technique, found| {
                seen.insert((technique, found.place, found.remove))
            })
        })
    }

    /// Whether a move is illegal, wrong or right, with the proof that takes the least effort to
    /// follow of those that are found. One easy pattern beats a dozen singles, but a chain does not.
    ///
    /// ```
    /// use ninefold::{Explainer, MoveVerdict, Position};
    ///
    /// let position: Position = "4....1....4.3..1".parse()?;
    /// let judgement = Explainer::new().judge(&position, "r1c2=2".parse()?)?;
    /// assert_eq!(judgement.verdict(), MoveVerdict::Wrong);
    /// assert_eq!(judgement.steps()[0].placements()[0].to_string(), "r1c2=3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Explainer::explain`].
    pub fn judge(&self, position: &Position, judged: Move) -> Result<Judgement, LogicError> {
        let (ground, solution) = Ground::of(position, &self.budget)?;
        let prover =
            Prover { ground, solution, techniques: self.techniques, budget: self.budget.clone() };
        let truth = prover.truth(judged.candidate());
        let (verdict, steps) = match objection(position, judged) {
            Some(_) => (MoveVerdict::Illegal, Some(Vec::new())),
            None if judged == truth => (MoveVerdict::Right, prover.prove(position, truth)?),
            None => (MoveVerdict::Wrong, prover.prove(position, truth)?),
        };
        Ok(Judgement { start: position.clone(), judged, verdict, steps })
    }

    /// What rules each digit, or just `digit`, out of `cell`.
    ///
    /// ```
    /// use ninefold::{Explainer, Position};
    ///
    /// let position: Position = "4....1....4.3..1".parse()?;
    /// let why = Explainer::new().why(&position, "r1c2".parse()?, None)?;
    /// assert_eq!(why.exclusions().len(), 3);
    /// assert_eq!(why.remaining().to_string(), "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Explainer::explain`].
    pub fn why(
        &self,
        position: &Position,
        cell: Cell,
        digit: Option<Digit>,
    ) -> Result<Why, LogicError> {
        let (ground, solution) = Ground::of(position, &self.budget)?;
        let digits =
            digit.map_or(position.layout().digits(), DigitSet::from) & position.layout().digits();
        let wrong = digits - solution.digit(cell).into_iter().collect::<DigitSet>();
        // A full house rests on every digit of its house. As a hidden single it needs fewer.
        let techniques = match self.techniques.contains(Technique::HiddenSingle) {
            true => self.techniques.without(Technique::FullHouse),
            false => self.techniques,
        };
        let is_settled = |board: &Board| !board.options(cell).intersects(wrong);
        let mut path = self.walk(position, techniques, is_settled)?;
        // Later singles cost little, and often give a shorter reason than the first one found.
        if !path.is_empty() {
            let singles = techniques.within(Family::Singles.into());
            path.extend(self.walk(&ground.replay(position, &path)?, singles, |_| false)?);
        }
        let why = Why::from_path(position, cell, digits, &path);
        ground.replay(position, why.steps())?;
        Ok(why)
    }

    /// The position's ground, with just the techniques that are allowed.
    fn ground(&self, position: &Position) -> Result<Ground, LogicError> {
        let mut ground = match self.is_unfinished {
            true => Ground::of_unfinished(position, &self.budget)?,
            false => Ground::of(position, &self.budget)?.0,
        };
        ground.techniques = ground.techniques.within(self.techniques);
        Ok(ground)
    }

    /// What `find` gives, with each step checked against the position itself.
    fn side_by_side(
        &self,
        position: &Position,
        find: &mut dyn FnMut(Walker<'_>) -> Result<Vec<Step>, Stopped>,
    ) -> Result<Vec<Step>, LogicError> {
        let ground = self.ground(position)?;
        let meter = &self.budget.logic_meter(position.layout());
        let steps =
            find(Walker { puzzle: position.puzzle(), techniques: ground.techniques, meter })?;
        steps.iter().try_for_each(|step| ground.check(step, position))?;
        Ok(steps)
    }

    fn walk(
        &self,
        start: &Position,
        techniques: TechniqueSet,
        is_far_enough: impl Fn(&Board) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        let meter = self.budget.logic_meter(start.layout());
        let walker = Walker { puzzle: start.puzzle(), techniques, meter: &meter };
        walker.walk(&start.board, is_far_enough)
    }
}

/// The same explainer, with the budget for one hint.
pub fn hurried(explainer: &Explainer, position: &Position) -> Explainer {
    Explainer { budget: explainer.budget.for_hint(position.layout()), ..*explainer }
}

/// As [`Explainer::all_steps`], but within a hint's budget, and with each pattern, also where two
/// have the same effect.
///
/// # Errors
/// As for [`Explainer::explain`].
pub fn all_patterns(explainer: &Explainer, position: &Position) -> Result<Vec<Step>, LogicError> {
    hurried(explainer, position).side_by_side(position, &mut |walker| {
        walker.matches(&position.board, usize::MAX, &mut |_, _| true)
    })
}
