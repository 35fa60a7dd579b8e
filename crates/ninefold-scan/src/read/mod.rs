//! Reads the cells of a grid that has been found.

mod author;
mod boxes;
mod choice;
mod glyph;
mod network;
mod patch;
mod sight;

use boxes::{Boxes, boxes};
use choice::{Choice, Chooser};
use network::OTHER;
use ninefold::{Layout, Rules, Solution};

use crate::geometry::{best_by, mean};
use crate::mesh::Mesh;
use crate::{Content, Image, Reading, Scan, ScanError, Warning};

/// A grid has cages or lines if the model sees them in this share of its cells.
const MARKED_SHARE: f32 = 0.045;
/// What a way of parting the digits costs, for each that is likelier.
const PARTING_COST: f32 = 4.0;

/// A reading of one place in the picture.
pub struct Attempt {
    pub scan: Scan,
    /// Whether the givens have exactly one solution.
    pub is_sound: bool,
    /// Whether the cells hold what a Sudoku's do.
    pub is_legible: bool,
}

pub fn read(image: &Image, mesh: &Mesh, rules: Rules) -> Result<Attempt, ScanError> {
    let mesh = patch::upright(image, mesh);
    let (size, guesses) = (mesh.cols, patch::guesses(image, &mesh));
    let sights = sight::sights(image, &mesh, &guesses);
    let boxes = boxes(image, &mesh);
    let rules = if boxes == Boxes::Tall { rules.and(Rules::TALL_BOXES) } else { rules };
    let layout = Layout::new(size, rules)?;
    let marked = mean(guesses.iter().map(|guess| f32::from(guess.marked > 0.8)));
    let is_marked = marked > MARKED_SHARE;

    // Givens that need a cage or a line for their one solution must not be made to do without.
    let partings = author::partings(&sights);
    let choices =
        partings.iter().map(|entered| Chooser::new(&layout, &sights, entered).choose(!is_marked));
    let merit = |(rank, choice): &(usize, Choice)| {
        let cost = if choice.solution.is_some() { choice.cost } else { 100.0 };
        -(cost + PARTING_COST * *rank as f32)
    };
    let (_, Choice { mut cells, solution, .. }) =
        best_by(choices.enumerate(), merit).ok_or(ScanError::NoGrid)?;

    let is_sound = solution.is_some();
    let are_notes_partial =
        solution.is_some_and(|solution| drop_partial_notes(&mut cells, &layout, &solution));
    let warnings = [
        (Warning::Marks, is_marked && (!is_sound || marked > 0.3)),
        (Warning::Regions, boxes == Boxes::Irregular && !is_sound),
        (Warning::Unsound, !is_sound),
        (Warning::PartialNotes, are_notes_partial),
    ];
    let warnings = warnings.into_iter().filter_map(|(warning, is_due)| is_due.then_some(warning));

    let digits = sights.iter().filter(|sight| sight.likeliest().is_some()).count();
    let strange = guesses
        .iter()
        .map(|guess| guess.classes[OTHER] + guess.classes[size + 1..10].iter().sum::<f32>());
    let is_legible = (digits >= size * size / 8 || is_marked)
        && strange.sum::<f32>() < 1.0 + 0.25 * digits as f32;
    let scan =
        Scan { size, rules, cells, warnings: warnings.collect(), mesh, picture: image.size() };
    Ok(Attempt { scan, is_sound, is_legible })
}

/// A cell's notes count as all its candidates. Where many lack the answer, the player has noted
/// only some digits, and they must rule nothing out. Tells whether that is so.
fn drop_partial_notes(cells: &mut [Reading], layout: &Layout, solution: &Solution) -> bool {
    let noted = layout.cells().iter().zip(cells.iter()).filter_map(|(cell, reading)| match reading
        .content
    {
        Content::Notes(notes) => Some(notes.contains(solution.digit(cell)?)),
        _ => None,
    });
    let (full, lacking): (Vec<bool>, Vec<bool>) = noted.partition(|&has_answer| has_answer);
    let are_partial = lacking.len() > 2 && 4 * lacking.len() > full.len();
    for reading in cells.iter_mut().filter(|_| are_partial) {
        if matches!(reading.content, Content::Notes(_)) {
            reading.content = Content::Empty;
        }
    }
    are_partial
}
