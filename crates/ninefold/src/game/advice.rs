use super::{Change, Game, Refusal};
use crate::budget::Budget;
use crate::grid::{Candidate, Candidates, Position};
use crate::logic::{Explainer, LogicError, Mistake};
use crate::proof::TechniqueSet;
use crate::scene::{Role, Scene, hint_outlook};

/// A hint for a player: the next step, or the mistake that stands in its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What to draw and say.
    pub scene: Scene,
    /// Which placement the step leads to, if it is not one itself.
    pub outlook: Option<String>,
    change: Change,
    /// The position that it was worked out for.
    position: Box<Position>,
}

impl Advice {
    /// The advice for a game's [position](Game::position); none if the grid is solved.
    pub(super) fn new(
        position: &Position,
        techniques: TechniqueSet,
        budget: Budget,
    ) -> Result<Option<Self>, LogicError> {
        let (scene, outlook, change) =
            match Explainer::new().techniques(techniques).budget(budget).hint(position) {
                Ok(None) => return Ok(None),
                Ok(Some(hint)) => {
                    let step = hint.step();
                    let (place, remove) = (step.place.clone(), step.remove.clone());
                    let change =
                        Change::Hint { technique: step.technique.id().to_owned(), place, remove };
                    (Scene::of(step, position), hint_outlook(&hint), change)
                }
                Err(LogicError::Mistake(mistake)) => {
                    let erase = mistake.wrong_digits().iter().map(|wrong| wrong.cell).collect();
                    let change =
                        Change::Correct { erase, restore: mistake.lost_candidates().to_vec() };
                    (mistake_scene(&mistake, position), None, change)
                }
                Err(error) => return Err(error),
            };
        Ok(Some(Self { scene, outlook, change, position: Box::new(position.clone()) }))
    }

    /// Whether it points at a mistake instead of a step.
    pub fn is_correction(&self) -> bool {
        matches!(self.change, Change::Correct { .. })
    }

    /// The digit that it places, if it places one.
    pub fn placement(&self) -> Option<Candidate> {
        if let Change::Hint { place, .. } = &self.change { place.first().copied() } else { None }
    }

    /// The id of its technique; none for a correction.
    pub fn technique(&self) -> Option<&str> {
        if let Change::Hint { technique, .. } = &self.change { Some(technique) } else { None }
    }

    /// Whether it still fits the game.
    pub fn fits(&self, game: &Game) -> bool {
        *self.position == game.position()
    }

    /// What following it does, as text that a browser's worker can hand to the page.
    pub fn effect(&self) -> String {
        serde_json::to_string(&self.change).unwrap_or_default()
    }

    /// Advice to follow, with nothing to show, from the [effect](Self::effect) of that for `position`.
    pub fn from_effect(effect: &str, position: Position) -> Option<Self> {
        let change = serde_json::from_str(effect).ok()?;
        Some(Self { scene: Scene::default(), outlook: None, change, position: Box::new(position) })
    }

    /// For where the techniques were limited, and so say nothing of where the step leads.
    pub(super) fn without_outlook(self) -> Self {
        Self { outlook: None, ..self }
    }

    pub(super) fn into_change(self, position: &Position) -> Result<Change, Refusal> {
        if *self.position == *position {
            Ok(self.change)
        } else {
            Err(Refusal::Nothing("that hint is out of date"))
        }
    }
}

fn mistake_scene(mistake: &Mistake, position: &Position) -> Scene {
    let all: Candidates =
        mistake.wrong_digits().iter().chain(mistake.lost_candidates()).copied().collect();
    let block = all.cells().first().and_then(|cell| position.layout().block_of(cell));
    Scene {
        title: "Mistake".to_owned(),
        clue: block.map(|block| format!("Something is wrong in {block}.")).unwrap_or_default(),
        focus: position.layout().cells_of_all(block.into_iter().collect()),
        text: format!("The puzzle cannot be finished from here: {mistake}."),
        marks: all.sorted().into_iter().map(|candidate| (candidate, Role::Removed)).collect(),
        cells: all.cells(),
        ..Scene::default()
    }
}
