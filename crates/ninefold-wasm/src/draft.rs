//! A puzzle in the editor's grid.

use ninefold::internal::{Diagnosis, Failure, Gesture, Picture, Role, Tool, Variant, sum_slip};
use ninefold::{
    Candidate, CellSet, Constraint, ConstraintKind, Digit, Format, Layout, LayoutError, Position,
    Puzzle, PuzzleError, SolveError,
};
use ninefold_game::{kinds, shapes};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::drawing::Drawing;
use crate::source::{self, Opened};
use crate::tools::Drawn;
use crate::{Answer, Thrown, answer, given, parse};

/// What the grid holds, which may be no puzzle yet.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Givens {
    size: usize,
    /// As `--rules` takes them.
    rules: String,
    /// Each cell's given, or 0.
    digits: Vec<usize>,
    /// For a variant with a map, each cell's letter, or `?`.
    regions: String,
    /// What is drawn or switched on besides, each as in a puzzle's line.
    constraints: Vec<String>,
}

impl Givens {
    /// None if the editor could not hold them.
    pub fn of(layout: &Layout, givens: &[Candidate]) -> Option<Self> {
        let own = Variant::of(layout);
        let is_part = |offered: &Variant| {
            (offered.size, offered.has_map()) == (own.size, own.has_map())
                && own.rules.contains(offered.rules)
        };
        let offered = kinds().flat_map(shapes).filter(is_part);
        let variant = offered.reduce(|a, b| if b.rules.contains(a.rules) { b } else { a })?;
        let is_stated = |constraint: &&Constraint| {
            let tool = Tool::of(constraint);
            tool.gesture() != Gesture::Switch || !tool.serves(variant.rules)
        };
        let constraints = layout.constraints().iter().filter(is_stated);
        let fits = givens.iter().all(|given| layout.digits().contains(given.digit));
        let digit = |cell| givens.iter().find(|given| given.cell == cell).map(|given| given.digit);
        let map = layout.constraints().iter().find(|it| it.kind() == ConstraintKind::JIGSAW);
        let letter = |cell| Some(('A'..).zip(map?.parts()).find(|it| it.1.contains(&cell))?.0);
        fits.then(|| Self {
            size: variant.size,
            rules: variant.rules.to_string(),
            digits: layout.cells().iter().map(|cell| digit(cell).map_or(0, Digit::get)).collect(),
            regions: layout.cells().iter().filter_map(letter).collect(),
            constraints: constraints.map(Constraint::to_string).collect(),
        })
    }

    /// The variant, less the rules whose constraints have yet to be drawn.
    fn variant(&self) -> Result<Variant, Failure> {
        Ok(Tool::blank(Variant { size: self.size, rules: parse(&self.rules)? }))
    }

    fn constraints(&self) -> impl Iterator<Item = Constraint> + Clone {
        self.constraints.iter().filter_map(|text| text.parse().ok())
    }

    /// Some grid with the constraints. Any that were drawn for another size are left out.
    fn drawn_on(&self, grid: &Layout) -> Layout {
        let all = self.constraints();
        grid.with(all.clone()).unwrap_or_else(|_| {
            all.fold(grid.clone(), |layout, one| layout.with([one]).unwrap_or(layout))
        })
    }

    /// A rule that is switched on must fit, since nothing would show that it was left out.
    fn layout(&self, variant: Variant) -> Result<Layout, LayoutError> {
        let rules = self.constraints().filter(|it| Tool::of(it).gesture() == Gesture::Switch);
        Ok(self.drawn_on(&variant.layout(&self.regions)?.with(rules)?))
    }

    fn placed_in(&self, layout: &Layout) -> Vec<Candidate> {
        let placed = |(cell, &digit)| Some(Candidate::new(cell, Digit::new(digit)?));
        layout.cells().iter().zip(&self.digits).filter_map(placed).collect()
    }
}

/// What a player has written beside the givens, rightly or wrongly.
#[derive(Debug, Default, Deserialize, Tsify)]
pub struct Attempt {
    entered: Vec<Candidate>,
    notes: Vec<Candidate>,
}

impl Attempt {
    fn draw(&self, picture: &mut Picture) {
        self.entered.iter().for_each(|&entry| picture.write(Role::Entered, entry));
        self.notes.iter().for_each(|&note| picture.note(Role::NOTE, note));
    }

    /// A cell's notes rule out its other digits.
    fn at(&self, puzzle: Puzzle) -> Position {
        let mut position = Position::from(puzzle);
        for &entry in &self.entered {
            position.place(entry);
        }
        for cell in self.notes.iter().map(|note| note.cell).collect::<CellSet>() {
            let open = position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
            open.filter(|it| !self.notes.contains(it)).for_each(|it| position.eliminate(it));
        }
        position
    }
}

/// A puzzle as it is being typed in.
#[derive(Debug, Deserialize, Tsify)]
pub struct Draft {
    givens: Givens,
    #[tsify(optional)]
    attempt: Option<Attempt>,
    selected: CellSet,
    suspects: CellSet,
    /// The source that is being edited, whose title and rule text it keeps.
    #[tsify(optional)]
    original: Option<String>,
    #[tsify(optional)]
    numerals: Option<String>,
}

/// What a draft amounts to so far.
#[derive(Debug, Serialize, Tsify)]
pub struct Drafted {
    drawing: Drawing,
    drawn: Vec<Drawn>,
    source: Option<String>,
    problem: Option<String>,
}

/// Makes a puzzle of a draft, or says what is in the way.
#[wasm_bindgen]
pub fn draft(draft: Ts<Draft>) -> Answer<Drafted> {
    let Draft { givens, attempt, selected, suspects, original, numerals } = given(draft)?;
    let attempt = attempt.unwrap_or_default();
    let (variant, regions) = (givens.variant()?, &givens.regions);
    let boxed = givens.drawn_on(&variant.boxed_layout().map_err(Failure::invalid)?);
    let layout = givens.layout(variant);
    let mut picture =
        if variant.has_map() { Picture::of_map(&boxed, regions) } else { Picture::new(&boxed) };
    let givens = givens.placed_in(&boxed);
    givens.iter().for_each(|&given| picture.write(Role::Given, given));
    attempt.draw(&mut picture);
    picture.frame(Role::Focus, suspects);
    picture.frame(Role::Selected, selected);

    let puzzle = layout.as_ref().map_err(ToString::to_string).and_then(|layout| {
        Puzzle::new(layout.clone(), givens).map_err(|error| {
            if let PuzzleError::Repeated { first, second, .. }
            | PuzzleError::Forbidden { first, second, .. } = error
            {
                picture.fault(CellSet::from(first) | second);
            }
            error.to_string()
        })
    });
    let source = |puzzle: Puzzle| {
        let original = original.as_deref().map(source::open).transpose()?;
        let details = original.map(|old| old.details).unwrap_or_default();
        Opened { position: attempt.at(puzzle), details }.written(Format::Json)
    };
    let picture = picture.spelled(crate::numerals(numerals.as_deref()));
    let is_clue = |it: &&Constraint| it.kind() != ConstraintKind::JIGSAW;
    answer(Drafted {
        drawing: Drawing::captioned(&picture, layout.as_ref().unwrap_or(&boxed), layout.is_ok()),
        drawn: boxed.constraints().iter().filter(is_clue).map(Drawn::of).collect(),
        problem: puzzle.as_ref().err().cloned(),
        source: puzzle.ok().map(source).transpose()?,
    })
}

/// How far some givens are from a sound puzzle.
#[derive(Debug, Serialize, Tsify)]
pub struct Verdict {
    /// 0, 1, or 2 for several.
    solutions: usize,
    diagnosis: Option<Diagnosis>,
    /// Where its sums disagree, which no given can mend.
    slip: Option<String>,
}

/// Counts the solutions of some givens, which may be repeated. None without a sound layout.
#[wasm_bindgen]
pub fn judge(givens: Ts<Givens>) -> Result<Option<Ts<Verdict>>, Thrown> {
    let givens = given(givens)?;
    let Ok(layout) = givens.layout(givens.variant()?) else { return Ok(None) };
    if let slip @ Some(_) = sum_slip(&layout) {
        return answer(Verdict { solutions: 0, diagnosis: None, slip }).map(Some);
    }
    let givens = givens.placed_in(&layout);
    let solutions = match Puzzle::new(layout.clone(), givens.iter().copied()) {
        Ok(puzzle) => match puzzle.solve() {
            Ok(_) => 1,
            Err(SolveError::Unsolvable) => 0,
            Err(SolveError::Multiple) => 2,
            Err(error) => return Err(error.into()),
        },
        Err(_) => 0,
    };
    let diagnosis = (solutions == 0).then(|| Diagnosis::of_givens(&layout, &givens)).flatten();
    answer(Verdict { solutions, diagnosis, slip: None }).map(Some)
}
