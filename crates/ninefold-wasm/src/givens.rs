//! The contents of the editor's grid, as they pass to and from the page.

use ninefold::internal::{Failure, Gesture, Tool, Variant, has_marks};
use ninefold::{Candidate, Constraint, Digit, Layout, LayoutError, Puzzle};
use ninefold_game::{kinds, shapes};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::parse;

/// What the grid holds, which may be no puzzle yet.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Givens {
    size: usize,
    /// As `--rules` takes them.
    rules: String,
    /// Each cell's given, or 0.
    digits: Vec<usize>,
    /// For a variant with a map, each cell's letter, or `?`.
    pub(crate) regions: String,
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
        // Of the rules of the whole grid, only a map lists cells.
        let is_switch = |it: &&Constraint| Tool::of(it).gesture() == Gesture::Switch;
        let map = || layout.constraints().iter().filter(is_switch).flat_map(Constraint::parts);
        let letter = |cell| Some(('A'..).zip(map()).find(|it| it.1.contains(&cell))?.0);
        fits.then(|| Self {
            size: variant.size,
            rules: variant.rules.to_string(),
            digits: layout.cells().iter().map(|cell| digit(cell).map_or(0, Digit::get)).collect(),
            regions: layout.cells().iter().filter_map(letter).collect(),
            constraints: constraints.map(Constraint::to_string).collect(),
        })
    }

    /// None if the editor could not hold all of it.
    pub fn of_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let given = |cell| Some(Candidate::new(cell, puzzle.given(cell)?));
        let givens = Vec::from_iter(puzzle.givens().iter().filter_map(given));
        Self::of(puzzle.layout(), &givens).filter(|_| !has_marks(puzzle))
    }

    /// The variant, less the rules whose constraints have yet to be drawn.
    pub fn variant(&self) -> Result<Variant, Failure> {
        Ok(Tool::blank(Variant { size: self.size, rules: parse(&self.rules)? }))
    }

    /// Its variant's grid, with boxes in the place of any map.
    pub fn bare_grid(&self) -> Result<Layout, Failure> {
        self.variant()?.boxed_layout().map_err(Failure::invalid)
    }

    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        let layout = self.layout(self.variant()?).map_err(Failure::invalid)?;
        let givens = self.placed_in(&layout);
        Puzzle::new(layout, givens).map_err(Failure::invalid)
    }

    fn constraints(&self) -> impl Iterator<Item = Constraint> + Clone {
        self.constraints.iter().filter_map(|text| text.parse().ok())
    }

    /// Some grid with the constraints. Any that were drawn for another size are left out.
    pub fn drawn_on(&self, grid: &Layout) -> Layout {
        let all = self.constraints();
        grid.with(all.clone()).unwrap_or_else(|_| {
            all.fold(grid.clone(), |layout, one| layout.with([one]).unwrap_or(layout))
        })
    }

    /// A rule that is switched on must fit, since nothing would show that it was left out.
    pub fn layout(&self, variant: Variant) -> Result<Layout, LayoutError> {
        let rules = self.constraints().filter(|it| Tool::of(it).gesture() == Gesture::Switch);
        Ok(self.drawn_on(&variant.layout(&self.regions)?.with(rules)?))
    }

    pub fn placed_in(&self, layout: &Layout) -> Vec<Candidate> {
        let placed = |(cell, &digit)| Some(Candidate::new(cell, Digit::new(digit)?));
        layout.cells().iter().zip(&self.digits).filter_map(placed).collect()
    }
}
