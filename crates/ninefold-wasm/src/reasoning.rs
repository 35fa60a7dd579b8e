//! Verdicts, ratings, explanations, hints and can't-be lists.

use ninefold::internal::{Game, Save, Stored, cant_be, cause_text, link_query};
use ninefold::{Budget, Cause, Digit, DigitSet, Explainer, Layout, Position, Step, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Grid, Square, cell_at, index, indices, values};
use crate::scene::Scene;
use crate::{Answer, answer, source};

/// A position, and whether its puzzle is sound.
#[derive(Debug, Serialize, Tsify)]
pub struct Examination {
    title: Option<String>,
    grid: Grid,
    squares: Vec<Square>,
    /// Whether it came with pencil marks that rule something out.
    marked: bool,
    /// None, one, or two of several, each as its digits in reading order.
    solutions: Vec<String>,
    /// The cells where two solutions differ.
    differing: Vec<usize>,
}

/// Solves the puzzle of a source.
#[wasm_bindgen]
pub fn examine(source: &str) -> Answer<Examination> {
    let (position, title) = source::open(source)?;
    let layout = position.layout();
    let (solutions, differing) = match position.puzzle().check()? {
        Verdict::Unique { solution, .. } => (vec![solution], Vec::new()),
        Verdict::Multiple { solutions, differing, .. } => {
            (solutions.into(), indices(layout, differing))
        }
        _ => (Vec::new(), Vec::new()),
    };
    answer(Examination {
        title,
        grid: Grid::of(layout),
        squares: Square::of_position(&position),
        marked: Game::from_position(&position).is_ok_and(|game| game.has_filled_notes()),
        solutions: solutions.iter().map(ToString::to_string).collect(),
        differing,
    })
}

/// How hard a puzzle is.
#[derive(Debug, Serialize, Tsify)]
pub struct Rating {
    level: String,
    value: String,
}

/// Rates the puzzle of a source.
#[wasm_bindgen]
pub fn rate(source: &str) -> Answer<Rating> {
    let rating = source::open(source)?.0.puzzle().rate()?;
    answer(Rating { level: rating.level().to_string(), value: rating.er().to_string() })
}

/// The steps from a position, and where they end.
#[derive(Debug, Serialize, Tsify)]
pub struct Explanation {
    steps: Vec<Scene>,
    end: Vec<Square>,
    solved: bool,
}

/// Explains a source.
#[wasm_bindgen]
pub fn explain(source: &str) -> Answer<Explanation> {
    let explanation = Explainer::new().explain(&source::open(source)?.0)?;
    answer(Explanation {
        steps: explanation.walk().map(Scene::of_step).collect::<Result<_, _>>()?,
        end: Square::of_position(explanation.end()),
        solved: explanation.is_solved(),
    })
}

/// The library's advice.
#[derive(Debug, Serialize, Tsify)]
pub struct Hint {
    scene: Scene,
    outlook: Option<String>,
    /// Whether it takes back a mistake.
    corrects: bool,
    /// What to send with the move that follows it.
    effect: String,
    /// The position that it holds for, as in a game's view.
    position: String,
}

/// The hint for a saved game; none if it is solved.
#[wasm_bindgen]
pub fn hint(save: &str) -> Result<Option<Ts<Hint>>, JsError> {
    let save = Save::from_text(save)?;
    let Some(advice) = save.advice(Budget::default())? else { return Ok(None) };
    let position = save.game.position();
    let hint = Hint {
        scene: Scene::new(advice.scene.clone(), advice.technique(), &position)?,
        corrects: advice.is_correction(),
        effect: advice.effect(),
        outlook: advice.outlook,
        position: link_query(&position),
    };
    answer(hint).map(Some)
}

/// What rules one digit out of a cell.
#[derive(Debug, Serialize, Tsify)]
struct Reason {
    digit: usize,
    text: String,
    /// The cell in the way, if that is the reason.
    peer: Option<usize>,
    /// The steps that it takes, as indices into those of the whole answer.
    steps: Vec<usize>,
}

impl Reason {
    fn new(layout: &Layout, digit: Digit, cause: Cause, all: &[Step], steps: &[usize]) -> Self {
        let peer = if let Cause::Peer { cell, .. } = cause { Some(cell) } else { None };
        Self {
            digit: digit.get(),
            text: cause_text(digit, cause, all),
            peer: peer.map(|cell| index(layout, cell)),
            steps: steps.to_vec(),
        }
    }
}

/// A cell's can't-be list.
#[derive(Debug, Serialize, Tsify)]
pub struct Why {
    reasons: Vec<Reason>,
    remaining: Vec<usize>,
    steps: Vec<Scene>,
}

impl Why {
    /// What the position shows without a further step.
    pub fn at_sight(position: &Position, cell: usize) -> Result<Self, JsError> {
        let layout = position.layout();
        let causes = cant_be(position, cell_at(layout, cell)?, &[]);
        let excluded: DigitSet = causes.iter().map(|(digit, _)| *digit).collect();
        let reason = |(digit, cause)| Reason::new(layout, digit, cause, &[], &[]);
        Ok(Self {
            reasons: causes.into_iter().map(reason).collect(),
            remaining: values(layout.digits() - excluded),
            steps: Vec::new(),
        })
    }
}

/// What rules each wrong digit out of a cell, however many steps that takes.
#[wasm_bindgen]
pub fn why(source: &str, cell: usize) -> Answer<Why> {
    let position = source::open(source)?.0;
    let layout = position.layout();
    let why = Explainer::new().why(&position, cell_at(layout, cell)?, None)?;
    let reasons = why.exclusions().iter().map(|exclusion| {
        Reason::new(layout, exclusion.digit(), exclusion.cause(), why.steps(), exclusion.steps())
    });
    answer(Why {
        reasons: reasons.collect(),
        remaining: values(why.remaining()),
        steps: why.walk().map(Scene::of_step).collect::<Result<_, _>>()?,
    })
}
