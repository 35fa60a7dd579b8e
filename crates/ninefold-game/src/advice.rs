use ninefold::internal::{Scene, hint_outlook, list, rank};
use ninefold::{
    Budget, Candidate, CellSet, Explainer, LogicError, Position, Step, Technique, TechniqueSet,
};
use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::exercise::Task;

/// How many steps of one position a player can leaf through.
const MOST_OFFERED: usize = 8;

/// A hint for a player: the next step, or the mistake that stands in its way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Advice {
    pub scene: Scene,
    /// Which placement the step leads to, if it is not one itself.
    pub outlook: Option<String>,
    /// Whether an easier technique has a step here too.
    pub has_simpler: bool,
    /// In an exercise the technique is no news, so the second stage gives these cells away, in
    /// these words.
    pub nudge: Option<(CellSet, String)>,
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub(crate) change: Change,
}

/// Which step a hint is to be about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wish {
    /// The way to the next digit, by these techniques if they will do.
    Onwards(Vec<Technique>),
    /// The easiest step, or the one that comes after this in order of ease.
    Easiest(Option<Change>),
    Exercise(Technique, Task),
}

impl Advice {
    /// The advice for a position; none if the grid is solved.
    pub(crate) fn new(
        position: &Position,
        wish: &Wish,
        budget: Budget,
    ) -> Result<Option<Self>, LogicError> {
        match Self::by_logic(position, wish, Explainer::new().budget(budget)) {
            Err(LogicError::Mistake(mistake)) => {
                let erase = mistake.wrong_digits().iter().map(|wrong| wrong.cell).collect();
                let change = Change::Correct { erase, restore: mistake.lost_candidates().to_vec() };
                Ok(Some(Self::plain(Scene::of_mistake(&mistake, position), change)))
            }
            advice => advice,
        }
    }

    fn by_logic(
        position: &Position,
        wish: &Wish,
        explainer: Explainer,
    ) -> Result<Option<Self>, LogicError> {
        Ok(match wish {
            Wish::Onwards(learned) => {
                let learned = TechniqueSet::from_iter(learned.iter().copied());
                explainer.prefer(learned).hint(position)?.map(|hint| Self {
                    outlook: hint_outlook(&hint),
                    has_simpler: hint.simpler().is_some(),
                    ..Self::of(hint.step(), position)
                })
            }
            Wish::Easiest(after) => {
                let most = if after.is_some() { MOST_OFFERED } else { 1 };
                let steps = explainer.easiest_steps(position, most)?;
                let shown = steps.iter().position(|step| Some(Change::of(step)) == *after);
                steps.get(shown.map_or(0, |shown| (shown + 1) % steps.len())).map(|step| Self {
                    has_simpler: rank(step.technique()) > rank(steps[0].technique()),
                    ..Self::of(step, position)
                })
            }
            &Wish::Exercise(technique, task) => {
                let steps = explainer.techniques(technique).easiest_steps(position, 1)?;
                steps.first().map(|step| Self::of(step, position).nudged(task))
            }
        })
    }

    pub(crate) fn of(step: &Step, position: &Position) -> Self {
        Self::plain(Scene::of(step, position), Change::of(step))
    }

    fn plain(scene: Scene, change: Change) -> Self {
        Self { scene, outlook: None, has_simpler: false, nudge: None, change }
    }

    /// Where the cells are the answer, only some of them are given away.
    fn nudged(self, task: Task) -> Self {
        let all = self.scene.pattern_cells();
        let shown = if task == Task::Find { all.len() / 2 } else { all.len() };
        let cells: CellSet = all.iter().take(shown).collect();
        let words = match (cells == all, cells.len()) {
            (true, 1) if self.placement().is_some_and(|it| cells.contains(it.cell)) => {
                format!("The cell is {}.", list(cells, "and"))
            }
            (true, 1) => format!("The step starts from {}.", list(cells, "and")),
            (true, _) => format!("The pattern is in {}.", list(cells, "and")),
            (false, _) => format!("The pattern includes {}.", list(cells, "and")),
        };
        Self { nudge: Some((cells, words)), ..self }
    }

    /// Whether it points at a mistake instead of a step.
    pub fn is_correction(&self) -> bool {
        matches!(self.change, Change::Correct { .. })
    }

    /// Whether another step could stand in its place, as none can for a mistake or in an exercise.
    pub fn has_others(&self) -> bool {
        !self.is_correction() && self.nudge.is_none()
    }

    /// Whether it still stands after a move. A player may strike its candidates one by one.
    pub(crate) fn outlasts(&self, mut before: Position, mut after: Position) -> bool {
        let removals =
            if let Change::Hint { remove, .. } = &self.change { &remove[..] } else { &[] };
        let is_left = |it: &Candidate| after.candidates(it.cell).contains(it.digit);
        let is_unfinished = removals.is_empty() || removals.iter().any(is_left);
        for &removal in removals {
            before.eliminate(removal);
            after.eliminate(removal);
        }
        is_unfinished && before == after
    }

    /// The digit that it places, if it places one.
    pub fn placement(&self) -> Option<Candidate> {
        if let Change::Hint { place, .. } = &self.change { place.first().copied() } else { None }
    }
}
