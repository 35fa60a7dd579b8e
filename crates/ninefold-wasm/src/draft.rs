//! A puzzle in the editor's grid.

use ninefold::internal::{Gesture, Picture, Role, Tool, drawings};
use ninefold::{Candidate, CellSet, Constraint, Format, Position, Puzzle, PuzzleError};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::desk::Marks;
use crate::details::Details;
use crate::drawing::Drawing;
use crate::givens::Givens;
use crate::source::Opened;
use crate::tools::Drawn;
use crate::{Answer, answer, given};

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
    #[tsify(optional)]
    details: Option<Details>,
    #[tsify(optional)]
    marks: Option<Marks>,
    #[tsify(optional)]
    numerals: Option<String>,
}

/// What a draft amounts to so far.
#[derive(Debug, Serialize, Tsify)]
pub struct Drafted {
    drawing: Drawing,
    /// Its clues, without the rules of the whole grid.
    drawn: Vec<Drawn>,
    source: Option<String>,
    problem: Option<String>,
}

/// Makes a puzzle of a draft, or says what is in the way.
#[wasm_bindgen]
pub fn draft(draft: Ts<Draft>) -> Answer<Drafted> {
    let Draft { givens, attempt, selected, suspects, details, marks, numerals } = given(draft)?;
    let (attempt, marks) = (attempt.unwrap_or_default(), marks.unwrap_or_default());
    let details = ninefold::Details::from(details.unwrap_or_default());
    let (variant, regions) = (givens.variant()?, &givens.regions);
    let boxed = givens.drawn_on(&givens.bare_grid()?);
    let layout = givens.layout(variant);
    let mut picture =
        if variant.has_map() { Picture::of_map(&boxed, regions) } else { Picture::new(&boxed) };
    let givens = givens.placed_in(&boxed);
    givens.iter().for_each(|&given| picture.write(Role::Given, given));
    drawings(&details).into_iter().for_each(|drawings| picture.add_drawings(drawings));
    attempt.draw(&mut picture);
    marks.draw(&mut picture);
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
    let source = |puzzle| Opened { position: attempt.at(puzzle), details }.written(Format::Json);
    let picture = picture.spelled(crate::numerals(numerals.as_deref()));
    let is_clue = |it: &&Constraint| Tool::of(it).gesture() != Gesture::Switch;
    let mut drawing =
        Drawing::captioned(&picture, layout.as_ref().unwrap_or(&boxed), layout.is_ok());
    marks.tell(&mut drawing);
    answer(Drafted {
        drawing,
        drawn: boxed.constraints().iter().filter(is_clue).map(Drawn::of).collect(),
        problem: puzzle.as_ref().err().cloned(),
        source: puzzle.ok().map(source).transpose()?,
    })
}
