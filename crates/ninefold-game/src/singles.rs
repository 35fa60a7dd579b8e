//! Singles as a player sees them. Unlike the library's, they hold on a board with mistakes too.

use ninefold::{Candidate, Position, Solution};

/// Whether it is its cell's last candidate, or its digit's last place in a house.
pub(crate) fn is_single(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    let layout = position.layout();
    let has_place = |other| position.candidates(other).contains(digit);
    let is_alone_in = |house| !(layout.cells_of(house) - cell).iter().any(has_place);
    has_place(cell)
        && (position.candidates(cell).len() == 1 || layout.houses_of(cell).iter().any(is_alone_in))
}

/// The rest of the solution, if singles alone give it.
pub(crate) fn finish(mut position: Position, solution: &Solution) -> Option<Vec<Candidate>> {
    let mut placed = Vec::new();
    while !position.empty_cells().is_empty() {
        let truth = |cell| Some(Candidate::new(cell, solution.digit(cell)?));
        let next =
            position.empty_cells().iter().filter_map(truth).find(|&it| is_single(&position, it))?;
        position.place(next);
        placed.push(next);
    }
    Some(placed)
}
